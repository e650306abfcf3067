import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const TURN_MS = 900;

export interface Playback {
  /** How many turns are shown, from 0 to `turns`. */
  turn: number;
  turns: number;
  playing: boolean;
  seek: (turn: number) => void;
  step: (by: number) => void;
  toggle: () => void;
}

/** A place in a game of `turns` turns, which the arrows, Home, End and Space also move. */
export function usePlayback(turns: number): Playback {
  const [{ turn, playing }, setState] = useState({ turn: 0, playing: false });
  const paused = (at: number) => ({ turn: Math.max(0, Math.min(turns, at)), playing: false });
  const seek = (to: number): void => setState(paused(to));
  const step = (by: number): void => setState((now) => paused(now.turn + by));
  const toggle = (): void =>
    setState((now) => ({ turn: now.turn === turns ? 0 : now.turn, playing: !now.playing }));

  useEffect(() => {
    if (!playing) return;
    const advance = (): void =>
      setState((now) =>
        now.playing ? { ...paused(now.turn + 1), playing: now.turn + 1 < turns } : now,
      );
    const timer = setInterval(advance, TURN_MS);
    return () => clearInterval(timer);
  }, [playing, turns]);

  useLayoutEffect(() => {
    const actions: Record<string, () => void> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => seek(0),
      End: () => seek(turns),
      " ": toggle,
    };
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key];
      const owner = event.key === " " ? ".field, button, [type=checkbox]" : ".field";
      const taken = event.target instanceof Element && event.target.matches(owner);
      if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [turns]);

  return { turn, turns, playing, seek, step, toggle };
}
