import { afterTurn } from "../maze/history";
import type { Clock, Game, Reaction, ServerMessage, State } from "../protocol";

/** A room as this page knows it. The server sends durations, so each needs its time of arrival. */
export interface Room extends State {
  /** When `game.clock` arrived. */
  clockAt: number;
  /** When `players` arrived. */
  rosterAt: number;
  /** The latest one. */
  reaction: { seat: number; reaction: Reaction; at: number } | null;
}

/** The room after one more message, received at `now`. Unknown messages change nothing. */
export function fold(room: Room | null, message: ServerMessage, now: number): Room | null {
  if (message.type === "state") {
    const { type: _, ...state } = message;
    return { ...state, clockAt: now, rosterAt: now, reaction: null };
  }
  if (!room) return null;
  const withClock = (game: Game | null, clock: Clock | null): Room => ({
    ...room,
    game: game && { ...game, clock },
    clockAt: now,
  });

  switch (message.type) {
    case "roster": {
      const { players, spectators, settings } = message;
      return { ...room, players, spectators, settings, rosterAt: now };
    }
    case "started":
      return {
        ...withClock(message.game, message.game.clock),
        seq: message.seq,
        phase: "playing",
        standings: [],
        result: null,
      };
    case "moved":
    case "timed_out": {
      const game = room.game && afterTurn(room.game, room.mode, message);
      const remaining_ms = message.next?.remaining_ms ?? null;
      // A racer who finishes has no next turn, but the race's clock runs on.
      if (remaining_ms === null) return { ...room, game, seq: message.seq };
      const clock = { remaining_ms, running: true, interrupted: false };
      return { ...withClock(game, clock), seq: message.seq };
    }
    case "resumed":
      return withClock(room.game, message.clock);
    case "pong":
      return message.clock ? withClock(room.game, message.clock) : room;
    case "error": {
      const clock = room.game?.clock;
      // The server stops the clock while it cannot store a move.
      if (message.code !== "unavailable" || !clock?.running) return room;
      const remaining_ms = Math.max(0, clock.remaining_ms - (now - room.clockAt));
      return withClock(room.game, { ...clock, remaining_ms, running: false });
    }
    case "reacted":
      return { ...room, reaction: { seat: message.seat, reaction: message.reaction, at: now } };
    case "standings":
      return { ...room, standings: message.standings };
    case "ended":
      return {
        ...withClock(room.game && { ...room.game, turn: null }, null),
        seq: message.seq,
        phase: "ended",
        standings: message.result.standings,
        result: message.result,
      };
    default:
      return room;
  }
}
