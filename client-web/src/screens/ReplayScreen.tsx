import type { JSX } from "preact";
import type { ScreenProps } from "../app/routes";
import type { Replay } from "../protocol";
import { aboutGame } from "../replay/games";
import { ReplayView } from "../replay/ReplayView";
import { text } from "../text";
import { Pending } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

export function ReplayScreen({ id, query }: ScreenProps): JSX.Element {
  const path = `${id}?${new URLSearchParams({ seat: query.get("seat") ?? "0" })}`;
  const { value, refusal } = useLoaded(() => aboutGame<Replay>(path));
  if (!value) return <Pending refusal={refusal} title={text.replay.missing} />;
  return <ReplayView replay={value} reviewAtOnce={query.has("review")} />;
}
