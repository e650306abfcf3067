import type { Step } from "../protocol";

/** By position, so that WASD is the same four keys on every layout. */
export const STEP_KEYS: Record<string, Step> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};
