import type { JSX } from "preact";
import { openRoom, practiceUrl } from "../app/rooms";
import { urlOf } from "../app/router";
import { text } from "../text";
import { Icon, type IconName } from "../ui/Icon";
import { Failure } from "../ui/Notice";
import { useAction } from "../ui/useAction";

/** The ways to play other than a duel. */
export function Modes(): JSX.Element {
  const race = useAction(() => openRoom({ mode: "race" }));
  const face = (mode: keyof typeof text.home.modes, icon: IconName): JSX.Element => (
    <>
      <Icon name={icon} />
      <strong>{text.home.modes[mode][0]}</strong>{" "}
      <span class="soft">{text.home.modes[mode][1]}</span>
    </>
  );
  return (
    <nav class="modes" aria-label={text.home.otherModes}>
      <a href={practiceUrl()}>{face("practice", "target")}</a>
      <a href={urlOf("daily")}>{face("daily", "calendar")}</a>
      <button type="button" onClick={race.run}>
        {face("race", "flag")}
      </button>
      <a href={urlOf("classic")}>{face("classic", "maze")}</a>
      <a href={urlOf("me")}>{face("mine", "person")}</a>
      <a href={urlOf("leaderboard")}>{face("leaders", "ranks")}</a>
      <Failure message={race.error} />
    </nav>
  );
}
