import { isPassing, type Refused, request } from "../app/api";
import { load, save } from "../app/storage";
import { stepsAlong } from "../maze/grid";
import type { ClassicRun, ClassicScore } from "../protocol";
import { activeTenths, type Run } from "./run";

export interface Best {
  steps: number;
  tenths: number;
}

/** A finished run that the server has yet to score. */
interface Unscored {
  key: string;
  run: ClassicRun;
  tenths: number;
}

function keyOf({ maze, breadcrumbs }: Run): string {
  return JSON.stringify([maze.rules_version, maze.size, maze.seed, breadcrumbs]);
}

const bests = (): Record<string, Best> => load("classic-bests") ?? {};
const waiting = (): Unscored[] => load("classic-unscored") ?? [];

export function bestFor(run: Run): Best | undefined {
  return bests()[keyOf(run)];
}

export function beats(run: Best, best: Best | undefined): boolean {
  return !best || (run.steps - best.steps || run.tenths - best.tenths) < 0;
}

/** Keeps a finished run until it has been scored, even across a reload. */
export function keep(run: Run): Unscored {
  const { size, seed } = run.maze;
  const kept = {
    key: keyOf(run),
    run: { size, seed, steps: stepsAlong(run.path) },
    tenths: activeTenths(run, 0),
  };
  save("classic-unscored", [...waiting(), kept]);
  return kept;
}

/** Null if the server cannot say now, and the run is still kept. */
export async function score(kept: Unscored): Promise<ClassicScore | Refused | null> {
  const outcome = await request<ClassicScore>("POST", "classic/results", { body: kept.run }).catch(
    (refusal: Refused) => refusal,
  );
  if ("code" in outcome && isPassing(outcome)) return null;
  const best = "steps" in outcome && { steps: outcome.steps, tenths: kept.tenths };
  if (best && beats(best, bests()[kept.key]))
    save("classic-bests", { ...bests(), [kept.key]: best });
  const others = waiting().filter((other) => JSON.stringify(other) !== JSON.stringify(kept));
  save("classic-unscored", others);
  return outcome;
}

export async function scoreEarlierRuns(): Promise<void> {
  for (const kept of waiting()) await score(kept);
}
