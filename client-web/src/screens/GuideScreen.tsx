import type { JSX } from "preact";
import { Guide } from "../guide/Guide";
import { text } from "../text";
import { HomeLink } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";

export function GuideScreen(): JSX.Element {
  useTitle(text.guide.title);
  return (
    <div class="guide-page">
      <h1>{text.guide.title}</h1>
      <Guide />
      <HomeLink />
    </div>
  );
}
