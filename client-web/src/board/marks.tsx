import type { JSX } from "preact";
import { sameCell } from "../maze/grid";
import type { Plan } from "../maze/plan";
import type { Cell, Edge, Step } from "../protocol";
import { along, at, between, centre, type Point, through } from "./geometry";
import type { Shape } from "./pieces";

const DEGREES: Record<Step, number> = { up: 0, right: 90, down: 180, left: 270 };

/** Where step numbers go when a cell's centre is taken. A plan enters one cell at most thrice. */
const CORNERS: Point[] = [
  [-27, -27],
  [27, -27],
  [27, 27],
];

interface PlanMarksProps {
  plan: Plan;
  shape: Shape;
  /** Cells with a pawn on them. */
  occupied: readonly Cell[];
  /** Whether to point at the cells that could come next. */
  prompt: boolean;
}

/** A move being planned: numbered steps, solid through known gaps and dotted into the unknown. */
export function PlanMarks({ plan, shape, occupied, prompt }: PlanMarksProps): JSX.Element {
  return (
    <g class={shape}>
      {plan.steps.map(({ from, to, safe }, index) => (
        <path key={index} class={safe ? "leg" : "leg untested"} d={through([from, to])} />
      ))}
      {prompt &&
        plan.options.map(({ step, to }) => (
          <g key={step} class="option" transform={`${at(to)} rotate(${DEGREES[step]})`}>
            <rect x="-36" y="-36" width="72" height="72" rx="12" />
            <path d="M-13 7L0-7L13 7" />
          </g>
        ))}
      {plan.steps.map((planned, index) => {
        const visits = plan.steps.filter(({ to }) => sameCell(to, planned.to));
        const crowded = visits.length > 1 || occupied.some((cell) => sameCell(cell, planned.to));
        const corner = `translate(${CORNERS[visits.indexOf(planned)]}) scale(.8)`;
        return (
          <g
            key={index}
            class={planned.safe ? "number" : "number untested"}
            transform={`${at(planned.to)} ${crowded ? corner : ""}`}
          >
            <circle r="22" />
            <text dy=".35em">{index + 1}</text>
          </g>
        );
      })}
    </g>
  );
}

interface WalkMarksProps {
  shape: Shape;
  path: readonly Cell[];
  wall: Edge | null;
}

/** A move that was walked, and the wall that ended it. */
export function WalkMarks({ shape, path, wall }: WalkMarksProps): JSX.Element | null {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return null;
  const beyond = wall?.find((cell) => !sameCell(cell, last));
  const [x, y] = centre(first);
  return (
    <g class={`walk ${shape}`}>
      <circle cx={x} cy={y} r="8" />
      <path d={through(path) + (beyond ? `L${between(last, beyond, 0.3)}` : "")} />
      {wall && (
        <>
          <path class="struck" d={along(wall)} />
          <path
            class="burst"
            d="M0-24L6-13L17-17L13-6L24 0L13 6L17 17L6 13L0 24L-6 13L-17 17L-13 6L-24 0L-13-6L-17-17L-6-13Z"
            transform={`translate(${between(...wall, 0.5)})`}
          />
        </>
      )}
    </g>
  );
}
