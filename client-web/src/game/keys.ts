import { useLayoutEffect } from "preact/hooks";
import { STEP_KEYS } from "../maze/keys";
import type { Planner } from "./usePlanner";

/** Lets the keyboard plan from anywhere on the page, other than a text field. */
export function usePlanKeys(planner: Planner | null, focusBoard: () => void): void {
  useLayoutEffect(() => {
    if (!planner) return;
    const onKey = (event: KeyboardEvent): void => {
      const action = actionFor(event, planner);
      if (!action) return;
      event.preventDefault();
      // Otherwise the next Enter would press whichever button was clicked last.
      focusBoard();
      if (!event.repeat) action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

function actionFor(event: KeyboardEvent, planner: Planner): (() => void) | undefined {
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (within("input, textarea, select, :is(.moves, .standings):focus-visible")) return;
  // An open menu has the keys, Escape above all.
  if (event.defaultPrevented || document.querySelector("dialog[open], :popover-open")) return;

  const step = STEP_KEYS[event.code];
  if (step) return () => planner.add(step);
  const onControl = within("button, a, summary");
  if (event.key === "Enter" && !onControl) return planner.walk;
  if (event.key === " " && !onControl) return planner.acceptOffer;
  if (event.key === "Backspace") return planner.undo;
  if (event.key === "Escape") return planner.clear;
  if (event.code === "Digit2" || event.key === "2") return planner.toggleDoubleChance;
}
