import { urlOf } from "../app/router";
import type { Mode } from "../protocol";

/** A game's permanent link. Each racer has a board, and so a link, of their own. */
export function replayUrl(id: string, mode: Mode, seat: number | null): string {
  return urlOf(mode === "race" && seat !== null ? `g/${id}?seat=${seat}` : `g/${id}`);
}
