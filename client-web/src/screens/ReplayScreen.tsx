import type { JSX } from "preact";
import { request } from "../app/api";
import { storedToken } from "../app/guest";
import type { ScreenProps } from "../app/routes";
import type { Replay } from "../protocol";
import { ReplayView } from "../replay/ReplayView";
import { text } from "../text";
import { Pending } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

export function ReplayScreen({ id, query }: ScreenProps): JSX.Element {
  const path = `games/${id}?${new URLSearchParams({ seat: query.get("seat") ?? "0" })}`;
  // Today's daily maze opens only to its own player.
  const { value, refusal } = useLoaded(() =>
    request<Replay>("GET", path, { token: storedToken() }),
  );
  if (!value) return <Pending refusal={refusal} title={text.replay.missing} />;
  return <ReplayView replay={value} />;
}
