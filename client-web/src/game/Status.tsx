import type { JSX } from "preact";
import type { Game, Turn } from "../protocol";
import type { Room } from "../room/fold";
import { type RoomView, who } from "../room/view";
import { text } from "../text";
import { useCountdown } from "../ui/useCountdown";
import { duelOutcome, type Outcome, soloOutcome } from "./outcome";
import type { Note } from "./usePlanner";

interface StatusProps extends RoomView {
  game: Game;
  note: Note | null;
  paths: boolean;
}

/** Whose turn it is and what just happened, or how the game ended. */
export function Status({ room, live, send, game, note, paths }: StatusProps): JSX.Element {
  const [headline, detail] = linesFor(room, game);
  const duelling = room.mode === "duel" && room.you !== null && !room.result;
  const opponent = duelling ? room.players.find((_, seat) => seat !== room.you) : undefined;
  const forfeit = opponent?.forfeit_in_ms ?? null;
  const claimIn = useCountdown(forfeit === null ? null : room.rosterAt + forfeit);
  // After an outage everyone is away for a moment, and the reason matters more.
  const away = opponent?.connected === false && !game.clock?.interrupted;
  const absence = claimIn === 0 ? text.game.claimable : away && text.game.away;
  const advice = note && text.plan.notes[note === "far" && !paths ? "notNext" : note];

  // The lines share one place, where the last that has something to say is the one seen.
  return (
    <div class="status">
      <div class="status-lines">
        <div role="status">
          <h2>{headline}</h2>
          <p class="soft news">{detail}</p>
        </div>
        <p class="soft aside absence" aria-live="polite">
          {absence && (
            <span>
              {absence} {claimIn === null && text.game.claimLater}
              {!!claimIn && <span aria-live="off">{text.game.claimIn(claimIn)}</span>}
            </span>
          )}
        </p>
        <p class={`soft aside advice ${note === "safeDouble" ? "good" : ""}`} aria-live="polite">
          {advice && <span>{advice}</span>}
        </p>
      </div>
      {claimIn === 0 && (
        <button
          type="button"
          class="button primary"
          disabled={!live}
          onClick={() => send({ type: "claim" })}
        >
          {text.game.claim}
        </button>
      )}
    </div>
  );
}

function linesFor(room: Room, game: Game): Outcome {
  if (game.turn) return [turnLine(room, game.turn), news(room, game)];
  if (room.mode !== "duel") return soloOutcome(room);
  return room.result ? duelOutcome(room, room.result) : ["", news(room, game)];
}

function turnLine(room: Room, turn: Turn): string {
  const mover = who(room, turn.seat);
  if (mover === null) return text.game.yourTurn;
  return room.players[turn.seat]?.connected ? text.game.turnOf(mover) : text.game.waitingFor(mover);
}

function news(room: Room, { clock, history, turn }: Game): string {
  if (clock?.interrupted) return text.game.interrupted;
  const last = history.at(-1);
  if (!last && room.mode !== "duel") return text.solo.findTheFlag;
  if (!last) return turn ? text.game.coinFlip(who(room, turn.seat)) : "";
  const mover = who(room, last.seat);
  if (last.type === "timed_out") return text.game.timedOut(mover);
  return last.wall ? text.game.hitWall(mover) : text.game.walked(mover, last.walked.length);
}
