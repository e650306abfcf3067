import { useEffect, useState } from "preact/hooks";

/** Whole seconds until `deadline`, a time on `performance.now()`, which setting the date cannot move. */
export function useCountdown(deadline: number | null): number | null {
  const [, redraw] = useState({});
  const left = deadline === null ? null : Math.max(0, deadline - performance.now());
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => redraw({}), left % 1000);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}
