import type { JSX } from "preact";
import { Token } from "../board/pieces";
import { pawnIndex } from "../maze/history";
import type { Clock, Game } from "../protocol";
import type { Room } from "../room/fold";
import { nameOf, seatShape } from "../room/view";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { useCountdown } from "../ui/useCountdown";

const DOUBLE_CHANCES = [0, 1];
const LOW_SECONDS = 10;

interface ScoreboardProps {
  room: Room;
  game: Game;
  live: boolean;
}

/** The players, each on the side where their pawn starts, and the clock between them. */
export function Scoreboard({ room, game, live }: ScoreboardProps): JSX.Element {
  return (
    <div class="scoreboard">
      <Side room={room} game={game} seat={room.mode === "duel" ? 0 : (room.you ?? 0)} />
      {game.clock && <TurnClock clock={game.clock} since={room.clockAt} live={live} />}
      {room.mode === "duel" && <Side room={room} game={game} seat={1} />}
    </div>
  );
}

function Side({ room, game, seat }: { room: Room; game: Game; seat: number }): JSX.Element {
  const left = game.pawns[pawnIndex(room.mode, seat)]?.double_chances ?? 0;
  const shape = seatShape(room, seat);
  const active = (room.result ? room.result.winner : game.turn?.seat) === seat;
  return (
    <div class={`side ${shape} ${active ? "active" : ""}`}>
      <bdi class="name">{nameOf(room, seat)}</bdi>
      <div class="side-details">
        <Token shape={shape} />
        <span class="chances" role="img" aria-label={text.game.doubleChances(left)}>
          {DOUBLE_CHANCES.map((index) => (
            <span key={index} class={index < left ? "chance" : "chance spent"}>
              <Icon name="double" />
            </span>
          ))}
        </span>
        {seat === room.you && <span class="side-note">{text.room.you}</span>}
        {room.players[seat]?.connected === false && (
          <span class="side-note away">{text.room.away}</span>
        )}
      </div>
    </div>
  );
}

function TurnClock(props: { clock: Clock; since: number; live: boolean }): JSX.Element {
  const { remaining_ms, running } = props.clock;
  const counted = useCountdown(running ? props.since + remaining_ms : null);
  const seconds = counted ?? Math.ceil(remaining_ms / 1000);
  const state = !running || !props.live ? "stopped" : seconds <= LOW_SECONDS ? "low" : "";
  return (
    <div class={`clock ${state}`} role="timer" aria-label={text.game.clock}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </div>
  );
}
