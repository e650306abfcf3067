import type { RoomCreated, RoomRequest } from "../protocol";
import { requestAsGuest } from "./guest";
import { navigate, urlOf } from "./router";

/** Makes a room and goes to it. */
export async function openRoom(request: RoomRequest, { replace = false } = {}): Promise<void> {
  const from = location.href;
  const { code } = await requestAsGuest<RoomCreated>("POST", "rooms", { body: request });
  // Someone who tired of waiting and went elsewhere is not pulled back.
  if (location.href === from) navigate(urlOf(`r/${code}`), { replace });
}

/** Whoever opens this starts a run of their own, on the seed's maze or a random one. */
export function practiceUrl(seed?: string): string {
  return urlOf(seed === undefined ? "practice" : `practice?${new URLSearchParams({ seed })}`);
}
