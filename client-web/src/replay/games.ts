import { Refused, request } from "../app/api";
import { storedToken } from "../app/guest";

const TRIES = 8;
const PAUSE_MS = 1500;

/** `api/games/PATH`, with the token that opens the player's own daily maze. */
export function aboutGame<T>(path: string): Promise<T> {
  return request<T>("GET", `games/${path}`, { token: storedToken() });
}

/** The same, for work by the engine, which may have a queue. */
export async function analysis<T>(path: string, tries = TRIES): Promise<T> {
  try {
    return await aboutGame<T>(path);
  } catch (error) {
    if (tries <= 1 || !(error instanceof Refused && error.code === "unavailable")) throw error;
    await new Promise((later) => setTimeout(later, PAUSE_MS));
    return analysis(path, tries - 1);
  }
}
