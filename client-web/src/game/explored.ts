import type { Game } from "../protocol";
import { remembered } from "../settings/remembered";

export const showExplored = remembered("show-explored", true);

/** Whether the page may show where anyone has walked. Once the maze is revealed, it always may. */
export function pathsShown({ turn }: Game): boolean {
  return showExplored.value || turn === null;
}

/** The game as the player has chosen to see it. What is built from this cannot give a gap away. */
export function asShown(game: Game): Game {
  return pathsShown(game) ? game : { ...game, explored: [] };
}
