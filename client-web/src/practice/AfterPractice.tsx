import type { JSX } from "preact";
import { requestAsGuest } from "../app/guest";
import { practiceUrl } from "../app/rooms";
import { urlOf } from "../app/router";
import type { PracticeBest, Score } from "../protocol";
import { analysis } from "../replay/games";
import type { Room } from "../room/fold";
import { text } from "../text";
import { useLoaded } from "../ui/useLoaded";

export function NextRun({ room }: { room: Room }): JSX.Element {
  const { daily } = room.settings;
  if (daily !== null) {
    return (
      <a class="button primary" href={urlOf(`daily?day=${daily}`)}>
        {text.solo.dayScores}
      </a>
    );
  }
  return (
    <>
      <a class="button primary" href={practiceUrl()}>
        {text.solo.newMaze}
      </a>
      <a class="button" href={practiceUrl(room.result?.seed ?? undefined)}>
        {text.solo.tryAgain}
      </a>
    </>
  );
}

export function Best({ seed }: { seed: string }): string {
  const path = `practice/best?${new URLSearchParams({ seed })}`;
  const best = useLoaded(() => requestAsGuest<PracticeBest>("GET", path)).value?.best;
  return best ? text.solo.best(best) : "";
}

export function Par({ id }: { id: string }): JSX.Element {
  const par = useLoaded(() => analysis<Score>(`${id}/par`)).value;
  return (
    <span class="after-line">
      {par && text.solo.par(par)} <a href={urlOf(`g/${id}?review`)}>{text.result.review}</a>
    </span>
  );
}
