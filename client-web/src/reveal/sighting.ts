import type { Game, PastTurn } from "../protocol";

/** What this browser was told of a game, as it was first told. */
export interface Sighting {
  commitment: string;
  /** One `digest` for each turn. */
  turns: string[];
  /** Whether the commitment was seen before the reveal. */
  early: boolean;
}

export function digest(past: PastTurn): string {
  if (past.type === "timed_out") return `${past.seat}`;
  const walked = past.walked.join(" ");
  return [past.seat, walked, past.wall ?? "", past.at, Number(past.double_chance)].join("/");
}

/** Adds the turns that are new. Nothing that was seen before is ever replaced. */
export function sighted(seen: Sighting | undefined, game: Game, ended: boolean): Sighting {
  const first = seen ?? { commitment: game.commitment, turns: [], early: !ended };
  const news = game.history.slice(first.turns.length).map(digest);
  return { ...first, turns: [...first.turns, ...news] };
}
