import type { JSX } from "preact";
import { text } from "../text";
import type { Connection } from "./connection";

/** What is wrong with the link to the server, if anything is. */
export function Trouble({ connection }: { connection: Connection }): JSX.Element | null {
  const live = connection.link.value === "live";
  const trouble = live ? connection.refusal.value?.message : text.link.reconnecting;
  if (!trouble) return null;
  return (
    <p class="trouble" role="alert">
      {trouble}
    </p>
  );
}
