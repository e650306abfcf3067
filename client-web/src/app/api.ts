import type { ErrorCode, Refusal } from "../protocol";
import { text } from "../text";
import { urlOf } from "./router";

export class Refused extends Error implements Refusal {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export interface RequestOptions {
  body?: unknown;
  token?: string | null;
  signal?: AbortSignal;
}

/** Whether asking again later may work. */
export function isPassing({ code }: Refusal): boolean {
  return code === "unavailable" || code === "rate_limited";
}

/** Calls `api/PATH`. Every failure is a `Refused`, with a message fit to show. */
export async function request<T>(
  method: string,
  path: string,
  { body, token, signal = AbortSignal.timeout(15_000) }: RequestOptions = {},
): Promise<T> {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let refusal: Partial<Refusal> | null = null;
  try {
    const response = await fetch(urlOf(`api/${path}`), {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
    });
    if (response.status === 204) return undefined as T;
    if (response.ok) return await response.json();
    refusal = await response.json();
  } catch {
    // No answer, or a proxy's own error page.
  }
  throw new Refused(refusal?.code ?? "unavailable", refusal?.message ?? text.app.unreachable);
}
