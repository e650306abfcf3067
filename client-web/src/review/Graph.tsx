import type { JSX } from "preact";
import { shapeOf, Token } from "../board/pieces";
import type { Review } from "../protocol";
import { review as words } from "../text/review";

const [WIDTH, HEIGHT] = [340, 72];

interface GraphProps {
  review: Review;
  /** One for each pawn. */
  names: string[];
  turn: number;
  seek: (turn: number) => void;
}

/** Each side's expected moves to go, through the game. The slider is its keyboard. */
export function Graph({
  review: { positions, key_moves },
  names,
  turn,
  seek,
}: GraphProps): JSX.Element {
  const most = Math.max(1, ...positions.flatMap(({ moves_to_go }) => moves_to_go));
  const last = Math.max(1, positions.length - 1);
  const x = (index: number): number => 3 + ((WIDTH - 6) * index) / last;
  const y = (moves: number): number => HEIGHT - 3 - ((HEIGHT - 8) * moves) / most;
  return (
    <figure class="graph">
      <figcaption class="soft">
        {words.graph}
        {names.map((name, side) => (
          <span key={side} class="graph-key" title={name}>
            <Token shape={shapeOf(side)} />
            <span class="unseen">{name}</span>
            {Math.round(positions[turn]?.moves_to_go[side] ?? 0)}
          </span>
        ))}
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        aria-hidden="true"
        onPointerDown={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          seek(Math.round((last * (clientX - left)) / width));
        }}
      >
        {key_moves.map((key) => (
          <path key={key.turn} class="key-line" d={`M${x(key.turn)} 0V${HEIGHT}`} />
        ))}
        {names.map((_, side) => (
          <path
            key={side}
            class={`graph-line ${shapeOf(side)}`}
            d={`M${positions.map((position, index) => [x(index), y(position.moves_to_go[side] ?? 0)]).join("L")}`}
          />
        ))}
        <path class="cursor" d={`M${x(turn)} 0V${HEIGHT}`} />
      </svg>
    </figure>
  );
}
