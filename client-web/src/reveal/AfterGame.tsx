import "./reveal.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../app/router";
import { Best, NextRun, Par } from "../practice/AfterPractice";
import type { Game, GameResult, Replay } from "../protocol";
import { aboutGame } from "../replay/games";
import { replayUrl } from "../replay/link";
import type { RoomView } from "../room/view";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { useLoaded } from "../ui/useLoaded";
import { Fairness } from "./Fairness";
import { Legend } from "./Legend";
import { seenInRoom } from "./witness";

/** Longer than a double tap on the winning move, whose button was just here. */
const SETTLE_MS = 600;

type AfterGameProps = RoomView & { game: Game; result: GameResult };

/** The key to the reveal, the page's verdict on it, and where to go next. */
export function AfterGame({ game, result, ...view }: AfterGameProps): JSX.Element {
  const { room } = view;
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  // The first racer still here takes over from a host who has gone.
  const hosting = room.players.findIndex(({ connected }) => connected) === room.you;
  return (
    <div class={settled ? "after" : "after settling"}>
      <Legend game={game} result={result} />
      <Fairness mode={room.mode} game={game} result={result} seen={seenInRoom(room)} />
      <div class="after-actions">
        {room.mode === "duel" && room.you !== null && <Rematch {...view} seat={room.you} />}
        {room.mode === "practice" && <NextRun room={room} />}
        {room.mode === "race" && hosting && (
          <button
            type="button"
            class="button primary"
            disabled={!view.live}
            onClick={() => view.send({ type: "rematch" })}
          >
            {text.race.again}
          </button>
        )}
        {result.replay && (
          <a class="button" href={replayUrl(result.replay, room.mode, room.you)}>
            {text.result.replay}
          </a>
        )}
        {result.replay && room.mode === "duel" && (
          <a class="button" href={`${replayUrl(result.replay, room.mode, null)}?review`}>
            {text.result.review}
          </a>
        )}
        {room.mode !== "practice" && !(result.replay && room.mode === "duel") && (
          <a
            class="button square"
            href={urlOf("")}
            aria-label={text.app.home}
            title={text.app.home}
          >
            <Icon name="home" />
          </a>
        )}
      </div>
      <p class="after-news soft" aria-live="polite">
        {room.settings.rated && result.replay && room.you !== null && (
          <NewRating id={result.replay} seat={room.you} />
        )}
        {room.mode === "duel" && rematchNews(view)}
        {room.mode === "race" && !hosting && text.race.hostDecides}
        {room.mode === "practice" && result.seed && <Best seed={result.seed} />}
        {room.mode === "practice" && result.replay && <Par id={result.replay} />}
      </p>
    </div>
  );
}

function NewRating({ id, seat }: { id: string; seat: number }): JSX.Element {
  const change = useLoaded(() => aboutGame<Replay>(id)).value?.ratings[seat];
  return (
    <span class="after-line">
      {change && <strong>{text.result.rating(change)}</strong>}{" "}
      <a href={urlOf("quick")}>{text.result.newOpponent}</a>
    </span>
  );
}

function Rematch({ room, live, send, seat }: RoomView & { seat: number }): JSX.Element {
  const asked = room.players[seat]?.rematch;
  const offered = room.players[1 - seat]?.rematch;
  const words = text.result.rematch;
  return (
    <button
      type="button"
      class="button primary"
      disabled={!live || asked}
      onClick={() => send({ type: "rematch" })}
    >
      {asked ? words.asked : offered ? words.accept : words.ask}
    </button>
  );
}

function rematchNews({ room }: RoomView): string {
  const words = text.result.rematch;
  if (room.you === null) return words.follow;
  const opponent = room.players[1 - room.you];
  if (!opponent?.connected) return words.gone;
  if (opponent.rematch) return words.offered;
  return room.players[room.you]?.rematch ? words.waiting : "";
}
