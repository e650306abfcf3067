import type { Cell, Edge, Game, Mode, PastTurn, Pawn } from "../protocol";
import { edgeBetween, hasEdge, legsOf } from "./grid";

/** Where a seat's pawn is in `game.pawns`. Outside duels a viewer sees only their own. */
export function pawnIndex(mode: Mode, seat: number): number {
  return mode === "duel" ? seat : 0;
}

/** The game once one more turn has ended. */
export function afterTurn(game: Game, mode: Mode, past: PastTurn): Game {
  const passed = { ...game, turn: past.next, history: [...game.history, past] };
  const index = pawnIndex(mode, past.seat);
  const pawn = game.pawns[index];
  if (past.type === "timed_out" || !pawn) return passed;
  const crossed = legsOf([pawn.at, ...past.walked]).map((leg) => edgeBetween(...leg));
  const moved: Pawn = {
    ...pawn,
    at: past.at,
    double_chances: pawn.double_chances - Number(past.double_chance),
  };
  return {
    ...passed,
    pawns: game.pawns.with(index, moved),
    walls: past.wall ? withEdge(game.walls, past.wall) : game.walls,
    explored: crossed.reduce(withEdge, game.explored),
  };
}

function withEdge(edges: Edge[], edge: Edge): Edge[] {
  return hasEdge(edges, edge) ? edges : [...edges, edge];
}

/** One turn as it was walked. */
export interface Walk {
  past: PastTurn;
  /** The cell that the pawn left, then each that it entered. */
  path: Cell[];
  wall: Edge | null;
}

export function walksOf(game: Game, mode: Mode): Walk[] {
  const standing = game.pawns.map((pawn) => pawn.start);
  return game.history.map((past) => {
    const index = pawnIndex(mode, past.seat);
    const from = standing.slice(index, index + 1);
    if (past.type === "timed_out") return { past, path: from, wall: null };
    standing[index] = past.at;
    return { past, path: [...from, ...past.walked], wall: past.wall };
  });
}
