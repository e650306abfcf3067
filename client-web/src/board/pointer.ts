import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { sameCell, stepBetween } from "../maze/grid";
import type { Cell } from "../protocol";
import { UNIT } from "./geometry";

/** Called for each cell that a drag enters; the first time, with the cell where it began. */
export type DragHandler = (to: Cell, origin: Cell | null) => void;

/** How near a cell's centre counts as entering it, so that a wobble on a border adds no steps. */
const REACH = 0.38;

interface Stroke {
  at: Cell;
  moved: boolean;
  /** The neighbour last touched, which tells which way round a corner was cut. */
  brushed?: Cell;
}

type BoardPointerEvent = PointerEvent & { currentTarget: SVGSVGElement };

/** The handlers that turn taps and strokes on a board into cells. */
export function usePointer(
  size: number,
  onTap?: (cell: Cell) => void,
  onDrag?: DragHandler,
): JSX.IntrinsicElements["svg"] {
  const stroke = useRef<Stroke | null>(null);
  if (!onTap) return {};

  function locate(event: BoardPointerEvent): { cell: Cell; inside: boolean } | null {
    const toBoard = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    const place = [y / UNIT, x / UNIT];
    if (!event.isPrimary || place.some((index) => index < 0 || index >= size)) return null;
    const inside = place.every((index) => Math.abs((index % 1) - 0.5) < REACH);
    return { cell: place.map(Math.floor) as Cell, inside };
  }

  return {
    onPointerDown(event: BoardPointerEvent) {
      const under = event.button === 0 ? locate(event) : null;
      stroke.current = under && { at: under.cell, moved: false };
    },
    // Not `click`, which browsers withhold from a tap that comes straight after a swipe.
    onPointerUp(event: BoardPointerEvent) {
      if (event.isPrimary && stroke.current?.moved === false) onTap(stroke.current.at);
      stroke.current = null;
    },
    onPointerMove(event: BoardPointerEvent) {
      if (event.buttons === 0) stroke.current = null;
      const under = stroke.current && locate(event);
      if (!stroke.current || !under || sameCell(under.cell, stroke.current.at)) return;
      const { at, moved, brushed } = stroke.current;
      if (stepBetween(at, under.cell)) stroke.current.brushed = under.cell;
      if (!under.inside) return;
      const cut = brushed && !stepBetween(at, under.cell) && stepBetween(brushed, under.cell);
      if (cut) onDrag?.(brushed, moved ? null : at);
      onDrag?.(under.cell, moved || cut ? null : at);
      stroke.current = { at: under.cell, moved: true };
    },
  };
}
