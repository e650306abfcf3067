import type { JSX } from "preact";
import { shapeOf, Token } from "../board/pieces";

/** A coin that spins over the board, lands on the first player's shape and fades. */
export function CoinFlip({ seat }: { seat: number }): JSX.Element {
  return (
    <div class="coin-flip">
      <div class="coin">
        {[seat, 1 - seat].map(shapeOf).map((shape) => (
          <span key={shape} class={shape}>
            <Token shape={shape} />
          </span>
        ))}
      </div>
    </div>
  );
}
