import "./replay.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { practiceUrl } from "../app/rooms";
import { navigate, urlOf } from "../app/router";
import { Token } from "../board/pieces";
import { WALLS } from "../maze/grid";
import { walksOf } from "../maze/history";
import type { Game, Replay, Review } from "../protocol";
import { Fairness } from "../reveal/Fairness";
import { Legend } from "../reveal/Legend";
import { recallReplay } from "../reveal/witness";
import { ReviewPanel } from "../review/ReviewPanel";
import { nameOf, seatShape } from "../room/view";
import { text } from "../text";
import { review as reviewWords } from "../text/review";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/Notice";
import { ShareLink } from "../ui/ShareLink";
import { useLoaded } from "../ui/useLoaded";
import { useTitle } from "../ui/useTitle";
import { analysis } from "./games";
import { replayUrl } from "./link";
import { positionAfter } from "./position";
import { ReplayBoard } from "./ReplayBoard";
import { Transport } from "./Transport";
import { usePlayback } from "./usePlayback";

interface ReplayViewProps {
  replay: Replay;
  reviewAtOnce: boolean;
}

/** A finished game of any mode, move by move. */
export function ReplayView({ replay, reviewAtOnce }: ReplayViewProps): JSX.Element {
  const { id, mode, game, result } = replay;
  const [reviewing, setReviewing] = useState(reviewAtOnce);
  const { value: review, refusal } = useLoaded(
    async () => (reviewing ? analysis<Review>(`${id}/review?seat=${replay.seat}`) : undefined),
    reviewing,
  );
  const playback = usePlayback(game.history.length);
  const [wholeMaze, setWholeMaze] = useState(false);
  const [recalled] = useState(() => recallReplay(replay));
  const known = positionAfter(game, mode, playback.turn);
  const seats = mode === "duel" ? [0, 1] : [replay.seat];
  useTitle(text.replay.tab(seats.map((seat) => nameOf(replay, seat))));
  return (
    <div class="replay">
      <h1 class="unseen">{text.replay.title}</h1>
      <ul class="replay-players">
        {seats.map((seat) => (
          <li key={seat}>
            <Token shape={seatShape(replay, seat)} />
            <bdi class="name">{nameOf(replay, seat)}</bdi>
            {replay.settings.bot && seat === 1 && <span class="badge">{text.room.bot}</span>}
          </li>
        ))}
      </ul>
      <div class="replay-board">
        <ReplayBoard
          replay={replay}
          known={known}
          wholeMaze={wholeMaze}
          reviewed={review?.positions[Math.max(0, playback.turn - 1)]}
        />
      </div>
      <div class="replay-panel">
        <div class="replay-caption" role="status" aria-live={playback.playing ? "off" : "polite"}>
          <h2>{text.replay.position(playback.turn, playback.turns)}</h2>
          <p class="soft">{caption(replay, known)}</p>
        </div>
        <Transport {...playback} />
        {review && (
          <ReviewPanel
            replay={replay}
            review={review}
            playback={playback}
            walk={walksOf(known, mode).at(-1)}
          />
        )}
        {game.history.length > 0 && (
          <button
            type="button"
            class={review ? "button quiet" : "button"}
            onClick={() => setReviewing(!reviewing)}
          >
            {!reviewing && <Icon name="graph" />}
            {!reviewing
              ? reviewWords.ask
              : review || refusal
                ? reviewWords.hide
                : reviewWords.working}
          </button>
        )}
        <Failure message={refusal?.message ?? null} />
        <div class="replay-options">
          <label class="tick">
            <input type="checkbox" checked={wholeMaze} onChange={() => setWholeMaze(!wholeMaze)} />
            {text.replay.wholeMaze}
          </label>
          <span class="soft">{text.game.wallsFound(known.walls.length, WALLS)}</span>
        </div>
        {wholeMaze && <Legend game={known} result={result} />}
        {mode === "race" && <RacerChoice replay={replay} />}
      </div>
      <div class="replay-about">
        <Fairness mode={mode} game={game} result={result} seen={recalled?.seen} />
        <ShareLink label={text.replay.link} url={replayUrl(id, mode, replay.seat)} />
        <p class="replay-options soft">
          {text.replay.played(new Date(replay.ended_at * 1000))}
          {result.seed && (
            <a class="button quiet" href={practiceUrl(result.seed)}>
              {text.solo.practise}
            </a>
          )}
          {recalled && (
            <a class="button quiet" href={urlOf(`r/${recalled.code}`)}>
              {text.replay.back}
            </a>
          )}
        </p>
      </div>
    </div>
  );
}

function RacerChoice({ replay }: { replay: Replay }): JSX.Element {
  return (
    <label class="choice">
      <span class="soft">{text.replay.board}</span>
      <select
        class="field"
        value={replay.seat}
        onChange={({ currentTarget }) =>
          navigate(replayUrl(replay.id, replay.mode, Number(currentTarget.value)))
        }
      >
        {replay.players.map((_, seat) => (
          <option key={seat} value={seat}>
            {nameOf(replay, seat)}
          </option>
        ))}
      </select>
    </label>
  );
}

function caption(replay: Replay, { history }: Game): string {
  const last = history.at(-1);
  if (history.length === replay.game.history.length) return ending(replay);
  if (!last) return text.replay.start;
  const mover = nameOf(replay, last.seat);
  if (last.type === "timed_out") return text.game.timedOut(mover);
  return last.wall ? text.game.hitWall(mover) : text.game.walked(mover, last.walked.length);
}

function ending(replay: Replay): string {
  const { winner, reason, standings } = replay.result;
  if (replay.mode === "duel") {
    const won = winner ?? 0;
    return text.result.reason(reason, nameOf(replay, won), nameOf(replay, 1 - won));
  }
  const own = standings.find(({ seat }) => seat === replay.seat);
  const name = nameOf(replay, replay.seat);
  const unfinished = reason === "time_limit" ? reason : "abandoned";
  return text.result.reason(
    own?.finished ? "goal" : own?.resigned ? "resigned" : unfinished,
    name,
    name,
  );
}
