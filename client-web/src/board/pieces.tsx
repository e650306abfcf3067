import type { JSX } from "preact";
import { sameCell } from "../maze/grid";
import type { Cell } from "../protocol";
import { at } from "./geometry";

/** Whose a piece is. Each shape has its own colour too. */
export type Shape = "circle" | "triangle" | "diamond";

export interface Piece {
  shape: Shape;
  cell: Cell;
}

export const OUTLINES: Record<Shape, string> = {
  circle: "M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0Z",
  triangle: "M-6-27Q0-37 6-27L30 16Q35 26 24 26H-24Q-35 26-30 16Z",
  diamond: "M-5-31Q0-36 5-31L31-5Q36 0 31 5L5 31Q0 36-5 31L-31 5Q-36 0-31-5Z",
};

/** The shape of the pawn at this index of `game.pawns`. */
export function shapeOf(index: number): Shape {
  return index === 0 ? "circle" : "triangle";
}

function Figure({ shape }: { shape: Shape }): JSX.Element {
  return (
    <>
      <path class="pawn-base" d={OUTLINES[shape]} transform="translate(0 3)" />
      <path class="pawn-body" d={OUTLINES[shape]} transform="translate(0 -3)" />
      <path
        class="pawn-eye"
        d={OUTLINES[shape]}
        transform={`translate(0 ${shape === "triangle" ? 2 : -3}) scale(.3)`}
      />
    </>
  );
}

/** A pawn beside a name, off the board. */
export function Token({ shape }: { shape: Shape }): JSX.Element {
  return (
    <svg class={`token ${shape}`} viewBox="-38 -38 76 76" aria-hidden="true">
      <Figure shape={shape} />
    </svg>
  );
}

export function Pawns({ pawns }: { pawns: readonly Piece[] }): JSX.Element {
  return (
    <g>
      {pawns.map(({ shape, cell }, index) => {
        const shared = pawns.some((other, i) => i !== index && sameCell(other.cell, cell));
        const aside = index === 0 ? "translate(-18 -16)" : "translate(17 16)";
        return (
          <g key={shape} class={`pawn ${shape}`} transform={at(cell)} data-at={cell}>
            {/* This group is the one that walks. */}
            <g>
              <g transform={shared ? `${aside} scale(.74)` : undefined}>
                <Figure shape={shape} />
              </g>
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** A flag that bears the shape of the pawn that must reach it, or the classic maze's diamond. */
export function Goal({ shape, cell, covered }: Piece & { covered: boolean }): JSX.Element {
  return (
    <g class={`goal ${shape} ${covered ? "covered" : ""}`} transform={at(cell)}>
      <rect x="-45" y="-45" width="90" height="90" rx="12" />
      {shape === "diamond" ? (
        <path class="goal-gem" d={OUTLINES.diamond} />
      ) : (
        <>
          <path class="goal-flag" d="M-24 32V-29H29L20-9.5L29 10H-24" />
          <path class="pawn-eye" d={OUTLINES[shape]} transform="translate(-3 -9) scale(.42)" />
        </>
      )}
    </g>
  );
}

/** Where a wall sends a pawn back to. */
export function Start({ shape, cell }: Piece): JSX.Element {
  return (
    <g class={`start ${shape}`} transform={at(cell)}>
      <path d="M-16 16V-3L0-17L16-3V16H5V5H-5V16Z" />
    </g>
  );
}
