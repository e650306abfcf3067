import type { JSX } from "preact";
import { openRoom } from "../app/rooms";
import type { ScreenProps } from "../app/routes";
import { text } from "../text";
import { Pending } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

/** Starts a run, and gives way to its room. */
export function PracticeScreen({ query }: ScreenProps): JSX.Element {
  const seed = query.get("seed") ?? undefined;
  const { refusal } = useLoaded(() => openRoom({ mode: "practice", seed }, { replace: true }));
  return <Pending refusal={refusal} title={text.solo.badLink} />;
}
