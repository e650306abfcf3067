import type { Guest } from "../protocol";
import { Refused, type RequestOptions, request } from "./api";
import { load, save } from "./storage";

export const storedToken = (): string | null => load<string>("token");

/** This browser's token. A guest is made only once one is needed. */
export async function guestToken(): Promise<string> {
  const known = storedToken();
  if (known) return known;
  const made = await request<Guest>("POST", "players", { body: {} });
  // Another tab may have been quicker, and both must be the same player.
  const token = storedToken() ?? made.token;
  save("token", token);
  return token;
}

/** Drops a token that the server no longer knows. */
export function forgetToken(token: string): void {
  if (storedToken() === token) save("token", null);
}

/** A request as this browser's guest, or as a new one if that guest has expired. */
export async function requestAsGuest<T>(
  method: string,
  path: string,
  options: RequestOptions = {},
): Promise<T> {
  const token = await guestToken();
  try {
    return await request<T>(method, path, { ...options, token });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "unauthorized")) throw error;
    forgetToken(token);
    return request<T>(method, path, { ...options, token: await guestToken() });
  }
}

/** Makes this browser another player, or nobody. */
export function becomeGuest(token: string | null): void {
  save("token", token);
  save("unfinished", null);
}
