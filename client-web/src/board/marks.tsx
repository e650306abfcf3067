import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { edgeBetween, sameCell } from "../maze/grid";
import type { Plan } from "../maze/plan";
import type { Cell, Step } from "../protocol";
import { along, at, between, type Point, through } from "./geometry";
import { actOut, pointOfImpact, type Walked } from "./motion";
import { OUTLINES, type Shape } from "./pieces";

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

/** A move being planned: numbered steps, solid through known gaps and queried into the unknown. */
export function PlanMarks({ plan, shape, occupied, prompt }: PlanMarksProps): JSX.Element {
  const gaps = plan.steps.map(({ from, to }) => String(edgeBetween(from, to)));
  const firstCrossings = plan.steps.filter(
    (_, index) => !gaps.slice(0, index).includes(gaps[index] ?? ""),
  );
  const target = plan.later.at(-1);
  return (
    <g class={shape}>
      {target && (
        <g class="later">
          <path d={through([plan.end, ...plan.later])} />
          <g class="target" transform={at(target)}>
            <circle r="24" />
            <circle class="bull" r="9" />
          </g>
        </g>
      )}
      {firstCrossings.map(({ from, to, safe }, index) => (
        <g key={index} class={safe ? "leg" : "leg untested"}>
          <path d={through([from, to])} />
          {!safe && (
            <text transform={`translate(${between(from, to, 0.5)})`} dy=".35em">
              ?
            </text>
          )}
        </g>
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

interface WalkMarksProps extends Walked {
  /** Whether the way that the pawn went stays drawn. */
  trace?: boolean;
}

/** A move that was walked, and the wall that ended it. On a board already shown, it is acted out. */
export function WalkMarks({ trace = true, ...walked }: WalkMarksProps): JSX.Element | null {
  const { shape, path, wall } = walked;
  const marks = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (marks.current && (wall || path.length > 1)) actOut(marks.current, walked);
  }, [shape, String(path), String(wall)]);

  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return null;
  return (
    <g ref={marks} class={`walk ${shape}`}>
      {trace && (
        <g class="trace">
          <path d={through(path) + (wall ? `L${pointOfImpact(last, wall)}` : "")} />
          <path class="origin" d={OUTLINES[shape]} transform={`${at(first)} scale(.42)`} />
        </g>
      )}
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
