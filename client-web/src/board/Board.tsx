import "./board.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { allCells, sameCell } from "../maze/grid";
import type { Cell, Edge } from "../protocol";
import { along, through, UNIT } from "./geometry";
import { settle } from "./motion";
import { Goal, Pawns, type Piece, Start } from "./pieces";
import { type DragHandler, usePointer } from "./pointer";

export interface BoardProps {
  /** Cells along a side. */
  size: number;
  /** What a screen reader hears in place of the drawing. */
  label: string;
  walls: readonly Edge[];
  /** Walls that nobody ran into, shown at the reveal. */
  unfoundWalls?: readonly Edge[];
  /** Gaps known to be open, drawn as lit corridors. */
  explored?: readonly Edge[];
  starts?: readonly Piece[];
  goals: readonly Piece[];
  pawns: readonly Piece[];
  onCell?: (cell: Cell) => void;
  onDrag?: DragHandler;
  /** Marks drawn over the walls and under the pawns. A new `WalkMarks` sets its pawn walking. */
  children?: ComponentChildren;
}

const FRAME = 16;
const GUTTER = 5;

/** Draws a maze of any size. It knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const {
    size,
    walls,
    unfoundWalls = [],
    explored = [],
    starts = [],
    goals,
    pawns,
    onCell,
  } = props;
  const side = size * UNIT;
  const cells = allCells(size);
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    if (svg.current) settle(svg.current);
  });
  return (
    <svg
      {...usePointer(size, onCell, props.onDrag)}
      ref={svg}
      class={props.onDrag ? "board draggable" : "board"}
      viewBox={`${-FRAME} ${-FRAME} ${side + 2 * FRAME} ${side + 2 * FRAME}`}
      role="img"
      aria-label={props.label}
    >
      <rect class="frame" {...square([0, 0], side, -FRAME)} rx="28" />
      <rect class="floor" {...square([0, 0], side, -GUTTER)} rx="18" />
      {cells.map((cell) => (
        <rect key={String(cell)} class="tile" {...square(cell, UNIT, GUTTER)} rx="12" />
      ))}
      <g>
        {explored.map((gap) => (
          <rect key={String(gap)} class="corridor" data-gap={gap} {...spanning(gap)} rx="12" />
        ))}
      </g>
      <g>
        {explored.map((gap) => (
          <path key={String(gap)} class="trail" data-gap={gap} d={through(gap)} />
        ))}
      </g>
      {starts.map((start) => (
        <Start key={start.shape} {...start} />
      ))}
      {goals.map((goal) => (
        <Goal
          key={goal.shape}
          {...goal}
          covered={pawns.some(({ cell }) => sameCell(cell, goal.cell))}
        />
      ))}
      <Walls kind="wall unfound" edges={unfoundWalls} />
      <g transform="translate(0 5)">
        <Walls kind="wall-shadow" edges={walls} />
      </g>
      <Walls kind="wall found" edges={walls} />
      {props.children}
      <Pawns pawns={pawns} />
      {onCell &&
        cells.map((cell) => (
          <rect key={String(cell)} class="cell" data-cell={cell} {...square(cell, UNIT, 0)} />
        ))}
    </svg>
  );
}

function Walls({ kind, edges }: { kind: string; edges: readonly Edge[] }): JSX.Element {
  return (
    <g>
      {edges.map((edge) => (
        <path key={String(edge)} class={kind} d={along(edge)} data-edge={edge} />
      ))}
    </g>
  );
}

/** The two tiles on either side of a gap, as one. */
function spanning([a, b]: Edge) {
  const tile = square(a, UNIT, GUTTER);
  return a[0] === b[0]
    ? { ...tile, width: tile.width + UNIT }
    : { ...tile, height: tile.height + UNIT };
}

function square([row, column]: Cell, side: number, inset: number) {
  const width = side - 2 * inset;
  return { x: column * UNIT + inset, y: row * UNIT + inset, width, height: width };
}
