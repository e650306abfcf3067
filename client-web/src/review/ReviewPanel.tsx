import "./review.css";
import type { JSX } from "preact";
import { Token } from "../board/pieces";
import { stepsAlong } from "../maze/grid";
import type { Walk } from "../maze/history";
import type { Replay, Review, ReviewedMove } from "../protocol";
import type { Playback } from "../replay/usePlayback";
import { nameOf, seatShape } from "../room/view";
import { review as words } from "../text/review";
import { Graph } from "./Graph";

/** Whether the engine's plan is the one that was walked, as far as that can be seen. */
export function agrees({ preferred, risk_percent }: ReviewedMove, { past, path }: Walk): boolean {
  return (
    past.type === "moved" &&
    past.double_chance === preferred.double_chance &&
    risk_percent === preferred.risk_percent &&
    stepsAlong(path).every((step, index) => step === preferred.steps[index])
  );
}

interface ReviewPanelProps {
  replay: Replay;
  review: Review;
  playback: Playback;
  /** The move being shown. */
  walk: Walk | undefined;
}

export function ReviewPanel({ replay, review, playback, walk }: ReviewPanelProps): JSX.Element {
  const { turn, seek } = playback;
  const duel = replay.mode === "duel";
  const played = review.positions[turn - 1]?.played;
  const names = (duel ? [0, 1] : [replay.seat]).map((seat) => nameOf(replay, seat));
  return (
    <div class="review">
      <p class="review-verdict" aria-live={playback.playing ? "off" : "polite"}>
        {played && walk ? (
          <>
            {words.risk(played.risk_percent)}{" "}
            {agrees(played, walk) ? words.agreed : words.preferred(played.preferred)}{" "}
            <strong>
              {words.choice(played, duel)} {words.luck(played, duel)}
            </strong>
          </>
        ) : (
          words.heat
        )}
      </p>
      <ul class="key-moves" aria-label={words.keyMoves}>
        {review.key_moves.map((key) => (
          <li key={key.turn}>
            <button
              type="button"
              class={`button ${key.verdict}`}
              aria-current={key.turn === turn}
              onClick={() => seek(key.turn)}
            >
              <span>
                <Token shape={seatShape(replay, replay.game.history[key.turn - 1]?.seat ?? 0)} />
                {words.keyMove(key.turn)}
              </span>{" "}
              <small>{words.verdicts[key.verdict]}</small>
            </button>
          </li>
        ))}
      </ul>
      <Graph review={review} names={names} turn={turn} seek={seek} />
    </div>
  );
}
