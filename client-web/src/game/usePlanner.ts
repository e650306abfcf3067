import { useSignal } from "@preact/signals";
import * as edits from "../maze/draft";
import { pawnIndex, type Walk } from "../maze/history";
import { type Draft, EMPTY_DRAFT, type Plan, planOf } from "../maze/plan";
import type { Cell, Game, Step } from "../protocol";
import type { RoomView } from "../room/view";
import { play } from "../sound";

/** Something that the player should know about their draft. */
export type Note = edits.Snag | "cut" | "safeDouble";

export interface Planner {
  plan: Plan;
  myTurn: boolean;
  canWalk: boolean;
  canDouble: boolean;
  safeToDouble: boolean;
  note: Note | null;
  /** What the spare steps could be filled with. */
  offer: "bounce" | "headBack" | null;
  add: (step: Step) => void;
  pick: (cell: Cell) => void;
  drag: (to: Cell, origin: Cell | null) => void;
  acceptOffer: () => void;
  undo: () => void;
  clear: () => void;
  toggleDoubleChance: () => void;
  walk: () => void;
}

interface Desk {
  draft: Draft;
  /** How many moves the player had made when this was drafted. */
  moves: number;
  snag?: { kind: edits.Snag; turn: number };
  /** The move on its way to the server, and the edits made since, which are for the next one. */
  sent?: { turn: number; at: number; ahead: edits.Edit[] };
}

/** After this long without an answer, a move can be changed or sent again. */
const PATIENCE_MS = 2000;

/** The viewer's next move, or null if they have none to make. */
export function usePlanner(view: RoomView, game: Game, walks: Walk[]): Planner | null {
  const { room, live, send } = view;
  const stored = useSignal<Desk>({ draft: EMPTY_DRAFT, moves: 0 });
  const { turn } = game;
  const pawn = room.you === null ? undefined : game.pawns[pawnIndex(room.mode, room.you)];
  if (!pawn || !turn) return null;

  const mine = walks.filter(({ past }) => past.type === "moved" && past.seat === room.you);
  const last = mine.at(-1);
  const drafting = (draft: Draft): edits.Drafting => ({ draft, pawn, known: game });
  const attempt = (draft: Draft, change: edits.Edit): Draft => {
    const changed = change(drafting(draft));
    return typeof changed === "string" ? draft : changed;
  };

  // A draft outlives refusals, timeouts and lost links: only the player's own move ends it.
  // Each action reads it afresh, since two keys can arrive between redraws.
  const desk = (): Desk => {
    const { draft, moves, sent } = stored.value;
    if (moves === mine.length) return stored.value;
    const since = mine.slice(moves).flatMap(({ past }) => (past.type === "moved" ? past : []));
    // Steps typed ahead were meant for a square that a wall has kept the pawn from.
    const ahead = sent && since.length === 1 && !last?.wall ? sent.ahead : [];
    return { draft: ahead.reduce(attempt, edits.carryOver(draft, since)), moves: mine.length };
  };
  const inFlight = (): Desk["sent"] => {
    const { sent } = desk();
    return sent?.turn === turn.number && performance.now() - sent.at < PATIENCE_MS
      ? sent
      : undefined;
  };
  const edit = (change: edits.Edit): void => {
    const [{ draft, moves }, sent] = [desk(), inFlight()];
    if (sent) {
      stored.value = { draft, moves, sent: { ...sent, ahead: [...sent.ahead, change] } };
      return;
    }
    const changed = change(drafting(draft));
    const refused = typeof changed === "string";
    play(refused ? "refuse" : "plan");
    stored.value = refused
      ? { draft, moves, snag: { kind: changed, turn: turn.number } }
      : { draft: changed, moves };
  };

  const setback = last?.wall && last.path.at(-1);
  const offered = (now: edits.Drafting): Draft | null =>
    edits.bounce(now) ?? (setback ? edits.headBack(now, setback) : null);

  const { draft, snag } = desk();
  const plan = planOf(draft, pawn, game);
  const myTurn = turn.seat === room.you;
  const safeToDouble = edits.isSafeToDouble(drafting(draft));
  const cut = !plan.complete && plan.steps.length < draft.steps.length;
  const standing = cut ? "cut" : safeToDouble && myTurn ? "safeDouble" : null;
  return {
    plan,
    myTurn,
    canWalk: live && myTurn && plan.complete,
    canDouble: pawn.double_chances > 0,
    safeToDouble,
    note: snag?.turn === turn.number ? snag.kind : standing,
    offer: offered(drafting(draft)) && (plan.steps.length ? "bounce" : "headBack"),
    add: (step) => edit((now) => edits.addStep(now, step)),
    pick: (cell) => edit((now) => edits.pickCell(now, cell)),
    drag(to, origin) {
      if (origin) edit((now) => edits.beginDrag(now, origin));
      edit((now) => edits.addLine(now, to));
    },
    acceptOffer: () => edit((now) => offered(now) ?? now.draft),
    undo: () => edit(edits.undo),
    clear: () => edit(() => EMPTY_DRAFT),
    toggleDoubleChance: () => edit(edits.toggleDoubleChance),
    walk() {
      const { draft, moves } = desk();
      const { complete, steps, doubleChance } = planOf(draft, pawn, game);
      if (!live || !myTurn || !complete || inFlight()) return;
      stored.value = {
        draft,
        moves,
        sent: { turn: turn.number, at: performance.now(), ahead: [] },
      };
      const move = { turn: turn.number, steps: steps.map(({ step }) => step) };
      send({ type: "move", ...move, double_chance: doubleChance });
    },
  };
}
