import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { edgeBetween, hasEdge, legsOf, SIZE, sameCell, WALLS } from "../maze/grid";
import { pawnIndex, type Walk, walksOf } from "../maze/history";
import type { Cell, Game, GameResult, Mode, Pawn } from "../protocol";
import { digest, type Sighting } from "./sighting";
import { EDGES, routesFrom, shortestRoute } from "./solve";

/** A game of any mode that has ended. */
export interface Finished {
  mode: Mode;
  game: Game;
  result: GameResult;
}

export const CHECKS = ["commitment", "maze", "moves"] as const;
export type Check = (typeof CHECKS)[number];

const LEAST_ROUTE = 14;
const DOUBLE_CHANCES = 2;
const COURSES: Pick<Pawn, "start" | "goal">[] = [
  { start: [6, 0], goal: [0, 6] },
  { start: [6, 6], goal: [0, 0] },
];

/** The checks that a reveal fails. `seen` is what this browser was told along the way. */
export function failedChecks(finished: Finished, seen: Sighting | undefined): Check[] {
  const { game, result } = finished;
  const sealed = commitmentTo(result);
  const told = game.history.map(digest);
  const holds: Record<Check, boolean> = {
    commitment: sealed === game.commitment && (!seen || sealed === seen.commitment),
    maze: isLegal(result),
    moves: playedFairly(finished) && (seen?.turns ?? []).every((turn, i) => turn === told[i]),
  };
  return CHECKS.filter((check) => !holds[check]);
}

export function commitmentTo({ nonce, first_seat, walls }: GameResult): string {
  const bits = EDGES.map((edge) => Number(hasEdge(walls, edge))).join("");
  return bytesToHex(sha256(utf8ToBytes(`${nonce}:${first_seat}:${bits}`)));
}

function isLegal({ walls, shortest_route }: GameResult): boolean {
  return (
    walls.length === WALLS &&
    EDGES.filter((edge) => hasEdge(walls, edge)).length === WALLS &&
    routesFrom([0, 0], walls).size === SIZE * SIZE &&
    shortest_route >= LEAST_ROUTE &&
    COURSES.every((course) => shortestRoute(course, walls).length - 1 === shortest_route)
  );
}

function playedFairly(finished: Finished): boolean {
  const { mode, game, result } = finished;
  const walks = walksOf(game, mode);
  const pawnsHold = game.pawns.every(({ start, goal }, index) => {
    const course = COURSES[index];
    const doubled = game.history.filter(
      (past) => past.type === "moved" && past.double_chance && pawnIndex(mode, past.seat) === index,
    );
    const onCourse = course && sameCell(start, course.start) && sameCell(goal, course.goal);
    return onCourse && doubled.length <= DOUBLE_CHANCES;
  });
  return (
    pawnsHold &&
    game.walls.every((wall) => hasEdge(result.walls, wall)) &&
    !game.explored.some((gap) => hasEdge(result.walls, gap)) &&
    walks.every((walk, index) => fitsMaze(walk, finished, index === walks.length - 1)) &&
    (mode !== "duel" || duelHolds(finished))
  );
}

/** Whether a move went exactly as far as the revealed maze lets it. */
function fitsMaze({ past, path }: Walk, { mode, game, result }: Finished, last: boolean): boolean {
  if (past.type === "timed_out") return true;
  const pawn = game.pawns[pawnIndex(mode, past.seat)];
  const end = path.at(-1);
  if (!pawn || !end) return false;
  const atEnd = (cell: Cell): boolean => sameCell(cell, end);
  const open = legsOf(path)
    .map((leg) => edgeBetween(...leg))
    .every((edge) => hasEdge(EDGES, edge) && !hasEdge(result.walls, edge));
  const spare = (past.double_chance ? 6 : 3) - past.walked.length;
  if (!open || spare < 0 || path.slice(0, -1).some((cell) => sameCell(cell, pawn.goal))) {
    return false;
  }
  if (atEnd(pawn.goal)) return last && !past.wall && atEnd(past.at);
  if (!past.wall) return spare === 0 && atEnd(past.at);
  const struck = hasEdge(result.walls, past.wall) && past.wall.some(atEnd);
  return struck && spare > 0 && sameCell(past.at, pawn.start);
}

/** Turns alternate from the sealed coin flip, and the flag wins for whoever reached it. */
function duelHolds({ game, result }: Finished): boolean {
  const last = game.history.at(-1);
  const goal = last && COURSES[last.seat]?.goal;
  const arrived = last?.type === "moved" && goal && sameCell(last.at, goal);
  return (
    game.history.every(({ seat }, index) => seat === (result.first_seat + index) % 2) &&
    (arrived ? result.reason === "goal" && result.winner === last.seat : result.reason !== "goal")
  );
}
