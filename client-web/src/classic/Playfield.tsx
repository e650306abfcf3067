import type { ComponentChildren, JSX, Ref } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { at } from "../board/geometry";
import { stepBetween } from "../maze/grid";
import { STEP_KEYS } from "../maze/keys";
import type { Cell, Step } from "../protocol";
import { classic as words } from "../text/classic";
import { exitOf, positionOf, type Run } from "./run";

const SWIPE_PIXELS = 24;

interface PlayfieldProps {
  run: Run;
  element: Ref<HTMLDivElement>;
  onStep: (step: Step) => void;
  onPauseKey: () => void;
  /** Laid over the maze. */
  children: ComponentChildren;
}

/** The maze, which takes keys while it has the focus, and taps and swipes. */
export function Playfield(props: PlayfieldProps): JSX.Element {
  const { run, onStep } = props;
  /** Where a press began, until it has become a swipe. */
  const press = useRef<[number, number] | null>(null);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEP_KEYS[event.code];
    // By its letter, or by its place on a keyboard that has no Latin P.
    const pause = /^[a-z]$/i.test(event.key) ? /p/i.test(event.key) : event.code === "KeyP";
    if (!step && !pause) return;
    event.preventDefault();
    if (event.repeat) return;
    if (step) onStep(step);
    else props.onPauseKey();
  }

  function onPointerMove({ clientX, clientY, buttons }: PointerEvent): void {
    if (!press.current || buttons === 0) return;
    const [x, y] = [clientX - press.current[0], clientY - press.current[1]];
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    press.current = null;
    onStep(Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up");
  }

  function onCell(cell: Cell): void {
    const step = press.current && stepBetween(positionOf(run), cell);
    if (step) onStep(step);
  }

  const visited = new Map(run.breadcrumbs ? run.path.map((cell) => [String(cell), cell]) : []);
  return (
    <div
      ref={props.element}
      class={`playfield ${run.phase}`}
      role="application"
      aria-label={words.maze}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys work only while it has the focus
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerMove={onPointerMove}
      onPointerDown={({ clientX, clientY }) => {
        press.current = [clientX, clientY];
      }}
    >
      <Board
        size={run.maze.size}
        label={words.picture(run.maze.size)}
        walls={run.maze.walls}
        goals={[{ shape: "diamond", cell: exitOf(run.maze) }]}
        pawns={[{ shape: "circle", cell: positionOf(run) }]}
        onCell={onCell}
      >
        {[...visited].map(([key, cell]) => (
          <circle key={key} class="crumb" r="11" transform={at(cell)} />
        ))}
      </Board>
      {props.children}
    </div>
  );
}
