import "../account/account.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Deletion, Transfers } from "../account/Identity";
import { PastGames } from "../account/PastGames";
import { requestAsGuest } from "../app/guest";
import { urlOf } from "../app/router";
import type { History, Profile } from "../protocol";
import { NameForm } from "../room/NameForm";
import { leaders, account as words } from "../text/account";
import { Pending } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";
import { useTitle } from "../ui/useTitle";

export function MyGames(): JSX.Element {
  useTitle(words.title);
  const [changes, setChanges] = useState(0);
  const reload = (): void => setChanges(changes + 1);
  const { value, refusal } = useLoaded(async () => {
    const profile = await requestAsGuest<Profile>("GET", "players/me");
    return { profile, history: await requestAsGuest<History>("GET", "players/me/games") };
  }, changes);
  if (!value) return <Pending refusal={refusal} />;
  const { profile, history } = value;
  return (
    <div key={profile.id} class="column listing">
      <header>
        <h1 class="name">
          <bdi>{profile.name}</bdi>
        </h1>
        <p class="soft">
          {words.rating(profile.rating)} · <a href={urlOf("leaderboard")}>{leaders.title}</a>
        </p>
      </header>
      <NameForm name={profile.name} onSaved={reload} />
      <div class="identity">
        <Transfers onChanged={reload} />
        <Deletion />
      </div>
      <h2>{words.title}</h2>
      <PastGames first={history} />
    </div>
  );
}
