import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { requestAsGuest } from "../app/guest";
import type { History } from "../protocol";
import { replayUrl } from "../replay/link";
import { text } from "../text";
import { account as words } from "../text/account";
import { Failure } from "../ui/Notice";
import { useAction } from "../ui/useAction";

export function PastGames({ first }: { first: History }): JSX.Element {
  const [{ games, next }, setShown] = useState(first);
  const more = useAction(async () => {
    const page = await requestAsGuest<History>("GET", `players/me/games?before=${next}`);
    setShown({ games: [...games, ...page.games], next: page.next });
  });
  if (games.length === 0) return <p class="soft">{words.none}</p>;
  return (
    <>
      <ol class="past-games">
        {games.map((game) => (
          <li key={game.id}>
            <a href={replayUrl(game.id, game.mode, game.seat)}>
              <span class="name">
                {words.kind(game)} {game.settings.bot && <span class="badge">{text.room.bot}</span>}
              </span>
              <strong class={game.winner === game.seat ? "won" : ""}>{words.outcome(game)}</strong>
              <span class="soft">{words.when(game)}</span>
              <span class="soft">{game.rating && text.result.ratingChange(game.rating)}</span>
            </a>
          </li>
        ))}
      </ol>
      {next !== null && (
        <button type="button" class="button" onClick={more.run}>
          {words.more}
        </button>
      )}
      <Failure message={more.error} />
    </>
  );
}
