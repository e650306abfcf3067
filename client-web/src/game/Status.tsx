import type { JSX } from "preact";
import type { Game, GameResult } from "../protocol";
import type { Room } from "../room/fold";
import { who } from "../room/view";
import { text } from "../text";

/** Whose turn it is and what just happened, or how the game ended. */
export function Status({ room, game }: { room: Room; game: Game }): JSX.Element {
  const [headline, detail] = room.result
    ? outcome(room, room.result)
    : [turnLine(room, game), news(room, game)];
  return (
    <div class="status" role="status">
      <h2>{headline}</h2>
      <p class="soft">{detail}</p>
    </div>
  );
}

function turnLine(room: Room, { turn }: Game): string {
  if (!turn) return text.game.waiting;
  const mover = who(room, turn.seat);
  return mover === null ? text.game.yourTurn : text.game.turnOf(mover);
}

function news(room: Room, { clock, history, turn }: Game): string {
  if (clock?.interrupted) return text.game.interrupted;
  const last = history.at(-1);
  if (!last) return turn && room.mode === "duel" ? text.game.coinFlip(who(room, turn.seat)) : "";
  const mover = who(room, last.seat);
  if (last.type === "timed_out") return text.game.timedOut(mover);
  return last.wall ? text.game.hitWall(mover) : text.game.walked(mover, last.walked.length);
}

function outcome(room: Room, { winner, reason }: GameResult): [string, string] {
  if (winner === null) return [text.result.noWinner, text.result.reason(reason, null, null)];
  const victor = who(room, winner);
  return [text.result.won(victor), text.result.reason(reason, victor, who(room, 1 - winner))];
}

/** The key to the revealed maze. */
export function Reveal({ game, result }: { game: Game; result: GameResult }): JSX.Element {
  return (
    <div class="controls reveal">
      <ul class="legend">
        <li>{text.result.found(game.walls.length)}</li>
        <li class="thin">{text.result.unfound(result.walls.length - game.walls.length)}</li>
      </ul>
      <p class="soft">{text.result.shortestRoute(result.shortest_route)}</p>
    </div>
  );
}
