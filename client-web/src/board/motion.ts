import { edgeBetween, legsOf, sameCell } from "../maze/grid";
import type { Cell, Edge } from "../protocol";
import { between, centre, type Point } from "./geometry";
import type { Shape } from "./pieces";
import { type Timeline, timelineOf } from "./timeline";

// A board always draws the true position. Motion is laid over that, so nothing waits for it.

export interface Walked {
  shape: Shape;
  /** The cell that the pawn left, then each that it entered. */
  path: readonly Cell[];
  wall: Edge | null;
}

const drawn = new WeakSet<Element>();

/** Notes what a board shows now, so that only what comes later makes an entrance. */
export function settle(board: SVGSVGElement): void {
  drawn.add(board);
  for (const part of board.querySelectorAll("[data-edge], [data-gap]")) drawn.add(part);
}

/** Where a pawn that stands on `cell` touches one of that cell's walls. */
export function pointOfImpact(cell: Cell, wall: Edge): Point {
  return between(cell, sameCell(wall[0], cell) ? wall[1] : wall[0], 0.3);
}

/** Acts out a walk on the board that holds its `marks`. */
export function actOut(marks: SVGGElement, walked: Walked): void {
  const board = marks.ownerSVGElement;
  if (!board || !drawn.has(board) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { shape, path, wall } = walked;
  const timeline = timelineOf(path.length - 1, wall !== null);
  const fresh = (selector: string): Element[] =>
    [...board.querySelectorAll(selector)].filter((part) => !drawn.has(part));
  const enter = (part: Element, delay: number, from: Keyframe = {}): void => {
    const timing = { delay, duration: 140, easing: "ease-out", fill: "backwards" } as const;
    restart(part, [{ offset: 0, opacity: 0, ...from }], timing);
  };

  const pawn = board.querySelector<SVGGElement>(`.pawn.${shape}`);
  if (pawn?.firstElementChild) {
    const rest = pawn.dataset.at?.split(",").map(Number) as Cell;
    restart(pawn.firstElementChild, strides(walked, timeline, rest), { duration: timeline.end });
  }
  // Backwards, so that a gap crossed twice lights up at its first crossing.
  for (const [index, leg] of [...legsOf(path).entries()].reverse()) {
    const setOff = timeline.landings[index - 1] ?? 0;
    for (const gap of fresh(`[data-gap="${edgeBetween(...leg)}"]`)) enter(gap, setOff);
  }
  enter(marks, timeline.stop);
  if (!wall) return;
  for (const part of fresh(`[data-edge="${wall}"]`)) {
    enter(part, timeline.stop - 60, { transform: "scale(2.2)" });
  }
  const shake = [0, 5, -4, 2, 0].map((y) => ({ transform: `translateY(${y / 8}%)` }));
  restart(board, shake, { delay: timeline.stop, duration: 200 });
}

function restart(part: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  for (const animation of part.getAnimations()) animation.cancel();
  part.animate(frames, timing);
}

/** The pawn's way, measured from the cell where it comes to rest. */
function strides({ path, wall }: Walked, timeline: Timeline, rest: Cell): Keyframe[] {
  const [restX, restY] = centre(rest);
  const frame = (time: number, [x, y]: Point, scale = 1): Keyframe => ({
    offset: time / timeline.end,
    transform: `translate(${x - restX}px, ${y - restY}px) scale(${scale})`,
    easing: "ease-in-out",
  });
  const frames = path.map((cell, index) => frame(timeline.landings[index - 1] ?? 0, centre(cell)));
  const last = path.at(-1);
  if (!wall || !last) return frames;
  return [
    ...frames,
    frame(timeline.stop, pointOfImpact(last, wall), 0.85),
    frame(timeline.recoil, centre(last), 1.15),
    frame(timeline.end, centre(rest)),
  ];
}
