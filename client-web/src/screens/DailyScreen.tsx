import "../daily/daily.css";
import type { JSX } from "preact";
import { requestAsGuest } from "../app/guest";
import { openRoom } from "../app/rooms";
import { urlOf } from "../app/router";
import type { ScreenProps } from "../app/routes";
import { Board } from "../board/Board";
import { barsOf, playersWho } from "../daily/spread";
import { SIZE } from "../maze/grid";
import type { Daily, DailyAttempt } from "../protocol";
import { text } from "../text";
import { daily as words } from "../text/daily";
import { Failure, Pending } from "../ui/Notice";
import { ShareLink } from "../ui/ShareLink";
import { useAction } from "../ui/useAction";
import { useLoaded } from "../ui/useLoaded";
import { useTitle } from "../ui/useTitle";

export function DailyScreen({ query }: ScreenProps): JSX.Element {
  useTitle(words.title);
  const play = useAction(() => openRoom({ mode: "practice", daily: true }));
  const { value: daily, refusal } = useLoaded(async () => {
    const day = query.get("day") ?? "";
    const past = /^\d{1,6}$/.test(day)
      ? await requestAsGuest<Daily>("GET", `daily?day=${day}`)
      : null;
    return past?.attempt?.ended ? past : requestAsGuest<Daily>("GET", "daily");
  });
  if (!daily) return <Pending refusal={refusal} />;
  const { attempt } = daily;
  return (
    <div class="column daily">
      <header>
        <h1>{words.title}</h1>
        <p class="soft">{words.date(daily.day)}</p>
      </header>
      {attempt?.ended ? (
        <>
          <Result daily={daily} attempt={attempt} />
          <p class="daily-links">
            <a class="button quiet" href={urlOf(`r/${attempt.code}`)}>
              {words.seeRun}
            </a>
            <button type="button" class="button quiet" onClick={play.run}>
              {words.again}
            </button>
          </p>
        </>
      ) : (
        <>
          <Board
            size={SIZE}
            label={text.game.board}
            walls={[]}
            goals={[{ shape: "circle", cell: [0, 6] }]}
            pawns={[{ shape: "circle", cell: [6, 0] }]}
          />
          <p>{words.pitch}</p>
          <button type="button" class="button primary large" onClick={play.run}>
            {attempt ? words.resume : words.play}
          </button>
        </>
      )}
      <Failure message={play.error} />
      <p class="soft">{words.next(daily.next_in_seconds)}</p>
    </div>
  );
}

function Result({ daily, attempt }: { daily: Daily; attempt: DailyAttempt }): JSX.Element {
  const { score } = attempt;
  const bars = barsOf(daily.spread, score?.moves ?? null);
  const most = Math.max(...bars.map(({ players }) => players));
  const others = playersWho(daily.spread, () => true) - 1;
  const beaten = playersWho(daily.spread, (moves) => moves === null || moves > (score?.moves ?? 0));
  return (
    <>
      <div>
        <h2>{score ? text.solo.escaped(null, score.moves) : words.gaveUp}</h2>
        {score && (
          <p class="soft">
            {text.solo.wallsHit(score.walls_hit)} {words.beat(beaten, others)}
          </p>
        )}
      </div>
      <table class="spread">
        <caption class="soft">{words.spread}</caption>
        <tbody>
          {bars.map(({ from, to, players, own }) => (
            <tr key={from} class={own ? "own" : ""}>
              <th scope="row">{from === null ? words.unfinished : words.range(from, to)}</th>
              <td>
                <span style={{ width: `${(75 * players) / most}%` }} />
                {players} {own && `(${words.you})`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ShareLink
        label={words.shareLabel}
        url={urlOf("daily")}
        message={words.message(daily.day, score)}
      />
    </>
  );
}
