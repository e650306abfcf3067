import { useState } from "preact/hooks";

export interface Action {
  run: () => Promise<void>;
  busy: boolean;
  /** Why the last run failed. */
  error: string | null;
}

/** Runs `task` on demand, one at a time. */
export function useAction(task: () => Promise<void>): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  async function run(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(null);
    await task().catch((failure: Error) => setError(failure.message));
    setBusy(false);
  }
  return { run, busy, error };
}
