import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { STEPS } from "../maze/grid";
import type { Step } from "../protocol";
import { classic as words } from "../text/classic";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/Notice";
import { ShareLink } from "../ui/ShareLink";
import { Sheet } from "../ui/Sheet";
import { Figures } from "./Figures";
import { Playfield } from "./Playfield";
import { afterStep, begin, inPhase, isOver, openSteps, positionOf, type Run } from "./run";

interface RunViewProps {
  run: Run;
  change: (next: (run: Run, now: number) => Run) => void;
  onNewSeed: () => void;
  onChangeSetup: () => void;
  error: string | null;
}

export function RunView({
  run,
  change,
  onNewSeed,
  onChangeSetup,
  error,
}: RunViewProps): JSX.Element {
  const maze = useRef<HTMLDivElement>(null);
  const [sharing, setSharing] = useState(false);
  const enter = (phase: Run["phase"]) => (): void => change((at, now) => inPhase(at, phase, now));
  const step = (to: Step): void => change((at, now) => afterStep(at, to, now));
  const restart = (): void => change((at, now) => begin(at.maze, at.breadcrumbs, now));
  const togglePause = enter(run.phase === "paused" ? "playing" : "paused");
  const focusMaze = (): void => maze.current?.focus({ preventScroll: true });
  useLayoutEffect(focusMaze, [run.maze]);
  useEffect(() => {
    const listening = new AbortController();
    const pause = enter("paused");
    addEventListener("blur", pause, listening);
    document.addEventListener("visibilitychange", () => document.hidden && pause(), listening);
    return () => listening.abort();
  }, []);

  const action = (label: string, act: () => void, look = ""): JSX.Element => (
    <button
      key={label}
      type="button"
      class={`button ${look}`}
      onClick={() => {
        act();
        focusMaze();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="classic">
      <div class="classic-head">
        <div role="status">
          <h1>{words.phases[run.phase]}</h1>
        </div>
        <p class="soft name">{words.named(run.maze.size, run.maze.seed)}</p>
        <button
          type="button"
          class="button quiet"
          onClick={() => {
            enter("paused")();
            setSharing(true);
          }}
        >
          {words.share}
        </button>
      </div>
      <Figures run={run} />
      <div class="classic-stage">
        <Playfield run={run} element={maze} onStep={step} onPauseKey={togglePause}>
          {run.phase === "paused" && action(words.resume, togglePause, "primary large")}
        </Playfield>
      </div>
      <p class="classic-position soft" aria-live="polite">
        {words.position(positionOf(run), openSteps(run))}
      </p>
      {isOver(run) ? (
        <div class="classic-controls over">
          {action(words.replay, restart, "primary")}
          {action(words.newSeed, onNewSeed)}
          {action(words.change, onChangeSetup)}
          <Failure message={error} />
        </div>
      ) : (
        <div class="classic-controls">
          <div class="pad">
            {STEPS.map((to) => (
              <button
                key={to}
                type="button"
                class={`button square ${to}`}
                aria-label={words.move(to)}
                disabled={run.phase !== "playing"}
                onClick={() => step(to)}
              >
                <Icon name={to} />
              </button>
            ))}
          </div>
          {run.phase === "paused"
            ? action(words.change, onChangeSetup, "wide")
            : action(words.pause, togglePause, "wide")}
          {action(words.restart, restart)}
          {action(words.end, enter("ended"))}
        </div>
      )}
      {sharing && (
        <Sheet title={words.share} onClose={() => setSharing(false)}>
          <ShareLink label={words.link} url={location.href} />
        </Sheet>
      )}
    </div>
  );
}
