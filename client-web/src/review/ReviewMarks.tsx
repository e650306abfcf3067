import type { JSX } from "preact";
import { along, at, between, through } from "../board/geometry";
import { hasEdge, neighbour, SIZE } from "../maze/grid";
import type { Advice, Cell, Edge, ReviewedPosition } from "../protocol";
import { EDGES } from "../reveal/solve";

/** How likely each edge was to be a wall. `settled` edges are drawn as what they are. */
export function HeatMap({
  position,
  settled,
}: {
  position: ReviewedPosition;
  settled: Edge[];
}): JSX.Element {
  return (
    <g class="heat">
      {EDGES.map((edge, index) => {
        const percent = position.wall_percents[index] ?? 0;
        return (
          !hasEdge(settled, edge) && (
            <g key={index}>
              <path
                d={along(edge)}
                opacity={(percent / 100) ** 1.6}
                stroke-width={4 + percent / 6}
              />
              <text transform={`translate(${between(...edge, 0.5)})`} dy=".35em">
                {percent}
              </text>
            </g>
          )
        );
      })}
    </g>
  );
}

export function AdviceMarks({ from, advice }: { from: Cell; advice: Advice }): JSX.Element {
  const path = [from];
  for (const step of advice.steps) path.push(neighbour(path.at(-1) ?? from, step, SIZE) ?? from);
  return (
    <g class="advised-plan" transform="translate(-19 -19)">
      <path d={through(path)} />
      <circle r="11" transform={at(path.at(-1) ?? from)} />
    </g>
  );
}
