import "./trouble.css";
import type { JSX } from "preact";
import { text } from "../text";
import type { Connection } from "./connection";

/** What is wrong with the link to the server, or what the player missed while it was. */
export function Trouble({ connection }: { connection: Connection }): JSX.Element | null {
  const trouble = troubleWith(connection);
  if (trouble) {
    return (
      <p class="trouble" role="alert">
        {trouble}
      </p>
    );
  }
  const missed = connection.missed.value;
  if (!missed.length) return null;
  const you = connection.room.value?.you;
  const lost = missed.filter((past) => past.type === "timed_out" && past.seat === you);
  const dismiss = (): void => {
    connection.missed.value = [];
  };
  return (
    <p class="trouble missed" role="alert">
      {text.link.missed(missed, lost)}
      <button type="button" onClick={dismiss}>
        {text.link.dismiss}
      </button>
    </p>
  );
}

export function troubleWith({ link, outage, refusal }: Connection): string | undefined {
  if (link.value === "live") return refusal.value?.message;
  const explains = ["unavailable", "rate_limited", "upgrade_required"].includes(
    refusal.value?.code ?? "",
  );
  return explains ? refusal.value?.message : text.link.outage[outage.value];
}
