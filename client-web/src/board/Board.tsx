import "./board.css";
import type { ComponentChildren, JSX } from "preact";
import { allCells, sameCell } from "../maze/grid";
import type { Cell, Edge } from "../protocol";
import { along, through, UNIT } from "./geometry";
import { Goal, Pawns, type Piece, Start } from "./pieces";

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
  /** Marks drawn over the walls and under the pawns. */
  children?: ComponentChildren;
}

const FRAME = 16;
const GUTTER = 5;

/** Draws a maze of any size. It knows no rules, and holds no state. */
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
  const lit = new Set(explored.flat().map(String));
  const gaps = explored.map(through).join("");
  return (
    <svg
      class="board"
      viewBox={`${-FRAME} ${-FRAME} ${side + 2 * FRAME} ${side + 2 * FRAME}`}
      role="img"
      aria-label={props.label}
    >
      <rect class="frame" {...square([0, 0], side, -FRAME)} rx="28" />
      <rect class="floor" {...square([0, 0], side, -GUTTER)} rx="18" />
      {cells.map((cell) => (
        <rect
          key={String(cell)}
          class={lit.has(String(cell)) ? "tile lit" : "tile"}
          {...square(cell, UNIT, GUTTER)}
          rx="12"
        />
      ))}
      <path class="corridors" d={gaps} />
      <path class="trail" d={gaps} />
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
      <Walls kind="unfound" edges={unfoundWalls} />
      <path class="wall-shadows" d={walls.map(along).join("")} transform="translate(0 5)" />
      <Walls kind="found" edges={walls} />
      {props.children}
      <Pawns pawns={pawns} />
      {onCell &&
        cells.map((cell) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keys are handled around the board
          <rect
            key={String(cell)}
            class="cell"
            data-cell={cell}
            {...square(cell, UNIT, 0)}
            onClick={() => onCell(cell)}
          />
        ))}
    </svg>
  );
}

function Walls({ kind, edges }: { kind: string; edges: readonly Edge[] }): JSX.Element {
  return (
    <g>
      {edges.map((edge) => (
        <path key={String(edge)} class={`wall ${kind}`} d={along(edge)} data-edge={edge} />
      ))}
    </g>
  );
}

function square([row, column]: Cell, side: number, inset: number) {
  const width = side - 2 * inset;
  return { x: column * UNIT + inset, y: row * UNIT + inset, width, height: width };
}
