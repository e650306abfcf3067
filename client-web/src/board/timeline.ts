/** When each part of a walk happens, in milliseconds from its start. Sounds follow it too. */
export interface Timeline {
  /** When the pawn lands on each cell that it enters. */
  landings: number[];
  /** When it meets the wall, or comes to rest. */
  stop: number;
  /** When it sets off for home. */
  recoil: number;
  end: number;
}

const STEP = 150;
/** A long walk is quicker, so that every move is over within a second. */
const LONGEST_WALK = { safe: 720, struck: 420 };

export function timelineOf(steps: number, hitsWall: boolean): Timeline {
  const pace = Math.min(STEP, LONGEST_WALK[hitsWall ? "struck" : "safe"] / steps);
  const landings = Array.from({ length: steps }, (_, index) => (index + 1) * pace);
  const walked = landings.at(-1) ?? 0;
  if (!hitsWall) return { landings, stop: walked, recoil: walked, end: walked };
  return { landings, stop: walked + 80, recoil: walked + 280, end: walked + 540 };
}
