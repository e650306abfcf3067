import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Refused, request } from "../app/api";
import type { ScreenProps } from "../app/routes";
import type { Replay } from "../protocol";
import { ReplayView } from "../replay/ReplayView";
import { text } from "../text";
import { LoadFailed, Loading, Notice } from "../ui/Notice";

export function ReplayScreen({ id, query }: ScreenProps): JSX.Element {
  const [replay, setReplay] = useState<Replay | null>(null);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const seat = query.get("seat") ?? "0";
  useEffect(() => {
    const path = `games/${id}?${new URLSearchParams({ seat })}`;
    request<Replay>("GET", path).then(setReplay, setRefusal);
  }, [id, seat]);

  if (replay) return <ReplayView replay={replay} />;
  if (!refusal) return <Loading />;
  if (["unavailable", "rate_limited"].includes(refusal.code)) {
    return <LoadFailed detail={refusal.message} />;
  }
  return <Notice title={text.replay.missing} detail={refusal.message} />;
}
