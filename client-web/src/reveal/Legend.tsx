import "./reveal.css";
import type { JSX } from "preact";
import { shapeOf } from "../board/pieces";
import type { Game, GameResult } from "../protocol";
import { text } from "../text";

/** The key to the revealed maze. */
export function Legend({ game, result }: { game: Game; result: GameResult }): JSX.Element {
  return (
    <ul class="maze-key">
      <li>
        <span class="swatch" />
        {text.result.found(game.walls.length)}
      </li>
      <li>
        <span class="swatch thin" />
        {text.result.unfound(result.walls.length - game.walls.length)}
      </li>
      <li>
        <span>
          {game.pawns.map((_, index) => (
            <span key={index} class={`swatch line ${shapeOf(index)}`} />
          ))}
        </span>
        {text.result.shortest(result.shortest_route)}
      </li>
    </ul>
  );
}
