import { load, save } from "../app/storage";
import type { Replay, State } from "../protocol";
import { type Sighting, sighted } from "./sighting";

const MOST_GAMES = 20;
/** Less than the month after which a room code may name another room. */
const KEPT_MS = 21 * 24 * 60 * 60 * 1000;

interface Entry {
  code: string;
  round: number;
  /** Whose moves these are, where each player has a board of their own. */
  board: number | "shared" | null;
  replay: string | null;
  since: number;
  seen: Sighting;
}

function entries(): Entry[] {
  return (load<Entry[]>("witness") ?? []).filter(({ since }) => Date.now() - since < KEPT_MS);
}

const boardOf = ({ mode, you }: Pick<State, "mode" | "you">): Entry["board"] =>
  mode === "duel" ? "shared" : you;

function entryFor(room: State, kept: Entry[]): Entry | undefined {
  return kept.find(
    ({ code, round, board }) =>
      code === room.code && round === room.game?.round && board === boardOf(room),
  );
}

/** Notes what the server says of a game, so that it can be held to it at the reveal. */
export function witness(room: State | null): void {
  if (!room?.game) return;
  const kept = entries();
  const old = entryFor(room, kept);
  const entry: Entry = {
    code: room.code,
    round: room.game.round,
    board: boardOf(room),
    replay: room.result?.replay ?? null,
    since: old?.since ?? Date.now(),
    seen: sighted(old?.seen, room.game, room.result !== null),
  };
  if (JSON.stringify(entry) === JSON.stringify(old)) return;
  save("witness", [entry, ...kept.filter((other) => other !== old)].slice(0, MOST_GAMES));
}

export function seenInRoom(room: State): Sighting | undefined {
  return entryFor(room, entries())?.seen;
}

/** Where this browser saw a replay's game, and what it saw. */
export function recallReplay({ id, mode, seat }: Replay): Pick<Entry, "code" | "seen"> | undefined {
  const wanted = boardOf({ mode, you: seat });
  return entries().find(({ replay, board }) => replay === id && board === wanted);
}
