import { useSignal } from "@preact/signals";
import { stepBetween } from "../maze/grid";
import { pawnIndex } from "../maze/history";
import { type Draft, EMPTY_DRAFT, type Plan, planOf } from "../maze/plan";
import type { Cell, Game, Step } from "../protocol";
import type { RoomView } from "../room/view";

export interface Planner {
  plan: Plan;
  myTurn: boolean;
  canWalk: boolean;
  canDouble: boolean;
  add: (step: Step) => void;
  pick: (cell: Cell) => void;
  undo: () => void;
  clear: () => void;
  toggleDoubleChance: () => void;
  walk: () => void;
}

/** The viewer's next move, or null if they have none to make. */
export function usePlanner({ room, live, send }: RoomView, game: Game): Planner | null {
  const stored = useSignal({ draft: EMPTY_DRAFT, move: 0 });
  const { turn } = game;
  const pawn = room.you === null ? undefined : game.pawns[pawnIndex(room.mode, room.you)];
  if (!pawn || !turn) return null;

  // A draft outlives refusals, timeouts and lost links: only the player's own move ends it.
  const move = game.history.filter(
    ({ type, seat }) => type === "moved" && seat === room.you,
  ).length;
  // Read afresh by each action, since two keys can arrive between redraws.
  const current = (): Plan =>
    planOf(stored.value.move === move ? stored.value.draft : EMPTY_DRAFT, pawn, game);
  const steps = (): Step[] => current().steps.map(({ step }) => step);
  const edit = (change: Partial<Draft>): void => {
    const draft = { steps: steps(), doubleChance: current().doubleChance, ...change };
    stored.value = { draft, move };
  };
  const add = (step: Step): void => edit({ steps: [...steps(), step] });
  const myTurn = turn.seat === room.you;
  const canWalk = (): boolean => live && myTurn && current().complete;

  return {
    plan: current(),
    myTurn,
    canWalk: canWalk(),
    canDouble: pawn.double_chances > 0,
    add,
    pick(cell) {
      const step = stepBetween(current().end, cell);
      if (step) add(step);
    },
    undo: () => edit({ steps: steps().slice(0, -1) }),
    clear: () => edit(EMPTY_DRAFT),
    toggleDoubleChance: () => edit({ doubleChance: !current().doubleChance }),
    walk() {
      if (!canWalk()) return;
      const double_chance = current().doubleChance;
      send({ type: "move", turn: turn.number, steps: steps(), double_chance });
    },
  };
}
