import "./reveal.css";
import type { JSX } from "preact";
import { through } from "../board/geometry";
import { shapeOf } from "../board/pieces";
import type { Game, GameResult } from "../protocol";
import { shortestRoute } from "./solve";

/** Each pawn's shortest route, nudged apart so that both show in a shared corridor. */
export function RevealMarks({ game, result }: { game: Game; result: GameResult }): JSX.Element {
  const nudge = game.pawns.length > 1 ? 10 : 0;
  return (
    <g>
      {game.pawns.map((pawn, index) => {
        const route = shortestRoute(pawn, result.walls);
        const aside = index === 0 ? -nudge : nudge;
        return (
          route.length > 0 && (
            <path
              key={index}
              class={`shortest ${shapeOf(index)}`}
              d={through(route)}
              transform={`translate(${aside} ${aside})`}
            />
          )
        );
      })}
    </g>
  );
}
