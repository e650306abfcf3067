import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../app/api";
import type { ClassicScore } from "../protocol";
import { classic as words } from "../text/classic";
import { bestFor, keep, score } from "./records";
import { activeTenths, type Run } from "./run";

const RETRY_MS = 2000;

/** The run's figures, and the server's verdict once it has reached the exit. */
export function Figures({ run }: { run: Run }): JSX.Element {
  const verdict = useVerdict(run);
  const scored = verdict === "kept" || verdict instanceof Refused ? null : verdict;
  const missing = (unfinished: string): JSX.Element => (
    <small>{run.phase === "found" ? words.scoring : unfinished}</small>
  );
  const figures = [
    [words.steps, run.path.length - 1],
    [words.shortest, scored?.shortest_route ?? missing(words.withheld)],
    [words.extra, scored?.extra_steps ?? missing(words.unavailable)],
    [words.time, <ActiveTime key="time" run={run} />],
  ] as const;
  const best = bestFor(run);
  return (
    <div class="figures">
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="soft" aria-live="polite">
        {verdict === "kept"
          ? words.kept
          : verdict instanceof Refused
            ? verdict.message
            : best && words.best(best.steps, best.tenths)}
      </p>
    </div>
  );
}

function useVerdict(run: Run): ClassicScore | Refused | "kept" | null {
  const found = run.phase === "found";
  const [verdict, setVerdict] = useState<ClassicScore | Refused | "kept" | null>(null);
  useEffect(() => {
    if (!found) return;
    const kept = keep(run);
    let shown = true;
    // The asking goes on after the player has moved on, so that the best is still recorded.
    const ask = async (): Promise<void> => {
      const answer = await score(kept);
      if (shown) setVerdict(answer ?? "kept");
      if (!answer) setTimeout(ask, RETRY_MS);
    };
    void ask();
    return () => {
      shown = false;
      setVerdict(null);
    };
  }, [found]);
  return found ? verdict : null;
}

function ActiveTime({ run }: { run: Run }): string {
  const [, redraw] = useState({});
  useEffect(() => {
    if (run.phase !== "playing") return;
    const timer = setInterval(() => redraw({}), 100);
    return () => clearInterval(timer);
  }, [run.phase]);
  return words.seconds(activeTenths(run, performance.now()));
}
