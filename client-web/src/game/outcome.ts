import type { GameResult } from "../protocol";
import type { Room } from "../room/fold";
import { who } from "../room/view";
import { text } from "../text";

/** A headline, and the line under it. */
export type Outcome = [string, string];

export function duelOutcome(room: Room, { winner, reason }: GameResult): Outcome {
  if (winner === null) return [text.result.noWinner, text.result.reason(reason, null, null)];
  const victor = who(room, winner);
  return [text.result.won(victor), text.result.reason(reason, victor, who(room, 1 - winner))];
}

/** For practice or a race, once the viewer has no move left to make. */
export function soloOutcome(room: Room): Outcome {
  const { mode, result, standings, game } = room;
  if (mode === "race" && result) {
    const rank = standings.findIndex(({ seat, finished }) => seat === room.you && finished) + 1;
    const late =
      result.reason === "time_limit" ? text.result.reason(result.reason, null, null) : "";
    return [
      result.winner === null ? text.race.nobody : text.result.won(who(room, result.winner)),
      `${late} ${rank ? text.race.place(rank, standings.length) : text.race.progress(standings)}`,
    ];
  }
  const runner = who(room, room.you ?? 0);
  const pawn = game?.pawns[0];
  const escaped = String(pawn?.at) === String(pawn?.goal);
  const walls = text.solo.wallsHit(game?.walls.length ?? 0);
  return [
    escaped ? text.solo.escaped(runner, game?.history.length ?? 0) : text.solo.gaveUp(runner),
    result ? walls : text.race.stillRacing,
  ];
}
