import { afterTurn } from "../maze/history";
import type { Game, Mode } from "../protocol";

const DOUBLE_CHANCES = 2;

/** A game as its players knew it after its first `turns` turns. */
export function positionAfter(game: Game, mode: Mode, turns: number): Game {
  const opening: Game = {
    ...game,
    pawns: game.pawns.map((pawn) => ({ ...pawn, at: pawn.start, double_chances: DOUBLE_CHANCES })),
    walls: [],
    explored: [],
    history: [],
  };
  return game.history
    .slice(0, turns)
    .reduce((known, past) => afterTurn(known, mode, past), opening);
}
