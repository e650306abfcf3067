import type { JSX } from "preact";
import { Token } from "../board/pieces";
import { pawnIndex } from "../maze/history";
import type { Game } from "../protocol";
import type { Room } from "../room/fold";
import { nameOf, seatShape } from "../room/view";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { TurnClock } from "./TurnClock";

const DOUBLE_CHANCES = [0, 1];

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
      {game.clock && (
        <TurnClock
          clock={game.clock}
          since={room.clockAt}
          live={live}
          mine={game.turn?.seat === room.you}
        />
      )}
      {room.mode === "duel" ? <Side room={room} game={game} seat={1} /> : <Tally game={game} />}
    </div>
  );
}

function Tally({ game }: { game: Game }): JSX.Element {
  const [moves, walls] = [game.history.length, game.walls.length];
  return (
    <p class="tally">
      <span>
        <b>{moves}</b> {text.solo.moves(moves)}
      </span>{" "}
      <span>
        <b>{walls}</b> {text.solo.walls(walls)}
      </span>
    </p>
  );
}

function Side({ room, game, seat }: { room: Room; game: Game; seat: number }): JSX.Element {
  const left = game.pawns[pawnIndex(room.mode, seat)]?.double_chances ?? 0;
  const wins = room.players[seat]?.wins ?? 0;
  const shape = seatShape(room, seat);
  const active = (room.result ? room.result.winner : game.turn?.seat) === seat;
  return (
    <div class={`side ${shape} ${active ? "active" : ""}`}>
      <div class="side-title">
        <bdi class="name">{nameOf(room, seat)}</bdi>
        {game.round > 1 && room.mode === "duel" && (
          <span class="wins" role="img" aria-label={text.game.wins(wins)}>
            {wins}
          </span>
        )}
      </div>
      <div class="side-details">
        <Token shape={shape} />
        <span class="chances" role="img" aria-label={text.game.doubleChances(left)}>
          {DOUBLE_CHANCES.map((index) => (
            <span key={index} class={index < left ? "chance" : "chance spent"}>
              <Icon name="double" />
            </span>
          ))}
        </span>
        {seat === room.you && room.mode === "duel" && (
          <span class="side-note">{text.room.you}</span>
        )}
        {room.mode === "race" && room.settings.known_maze && (
          <span class="side-note" title={text.race.knownMaze}>
            {text.race.known}
          </span>
        )}
        {room.settings.bot && seat === 1 && <span class="badge">{text.room.bot}</span>}
        {room.players[seat]?.connected === false && (
          <span class="side-note away">{text.room.away}</span>
        )}
      </div>
    </div>
  );
}
