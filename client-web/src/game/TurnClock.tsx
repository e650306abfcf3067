import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Clock } from "../protocol";
import { play } from "../sound";
import { text } from "../text";
import { useCountdown } from "../ui/useCountdown";

const LOW_SECONDS = 10;

interface TurnClockProps {
  clock: Clock;
  /** When `clock` arrived. */
  since: number;
  live: boolean;
  /** Whether it is the viewer's own time that is running out. */
  mine: boolean;
}

/** The countdown. The viewer's last seconds also tick, are spoken, and show in the tab's title. */
export function TurnClock({ clock, since, live, mine }: TurnClockProps): JSX.Element {
  const counted = useCountdown(clock.running ? since + clock.remaining_ms : null);
  const seconds = counted ?? Math.ceil(clock.remaining_ms / 1000);
  const state = !clock.running || !live ? "stopped" : seconds <= LOW_SECONDS ? "low" : "";
  const urgent = mine && state === "low";
  const reading = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

  useEffect(() => {
    if (urgent && seconds > 0) play("tick");
  }, [urgent, seconds]);

  const title = mine && text.game.tab(urgent ? reading : null, text.app.name);
  useEffect(() => {
    if (!title) return;
    const before = document.title;
    document.title = title;
    return () => {
      if (document.title === title) document.title = before;
    };
  }, [title]);

  return (
    <>
      <div
        class={`clock ${state} ${urgent ? "urgent" : ""}`}
        role="timer"
        aria-label={text.game.clock}
      >
        {reading}
      </div>
      <p class="unseen" aria-live="assertive">
        {urgent && text.game.lowTime(seconds <= LOW_SECONDS / 2 ? LOW_SECONDS / 2 : LOW_SECONDS)}
      </p>
    </>
  );
}
