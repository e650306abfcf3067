import "../classic/classic.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../app/api";
import { urlOf } from "../app/router";
import type { ScreenProps } from "../app/routes";
import { RunView } from "../classic/RunView";
import { scoreEarlierRuns } from "../classic/records";
import { begin, type Run } from "../classic/run";
import { type Choices, Setup, SIZES } from "../classic/Setup";
import type { ClassicMaze } from "../protocol";
import { classic as words } from "../text/classic";
import { useAction } from "../ui/useAction";
import { useTitle } from "../ui/useTitle";

export function ClassicScreen({ query }: ScreenProps): JSX.Element {
  useTitle(words.title);
  useEffect(() => void scoreEarlierRuns(), []);
  const [choices, setChoices] = useState<Choices>({
    size: SIZES.find((size) => size === Number(query.get("size"))) ?? SIZES[0],
    seed: query.get("seed") ?? "maze-1",
    breadcrumbs: true,
  });
  const [run, setRun] = useState<Run | null>(null);
  const screen = useRef({ left: false }).current;
  useEffect(() => () => void Object.assign(screen, { left: true }), []);

  async function start(typed: string): Promise<void> {
    const link = `classic?${new URLSearchParams({ size: String(choices.size), seed: typed.trim() })}`;
    const maze = await request<ClassicMaze>("GET", link);
    if (screen.left) return;
    history.replaceState(null, "", urlOf(link));
    setChoices({ ...choices, seed: maze.seed });
    setRun(begin(maze, choices.breadcrumbs, performance.now()));
  }
  const chosen = useAction(() => start(choices.seed));
  const random = useAction(() => start(`maze-${Math.random().toString(36).slice(2, 8)}`));

  if (!run) {
    return (
      <Setup choices={choices} onChange={setChoices} onStart={chosen.run} error={chosen.error} />
    );
  }
  return (
    <RunView
      run={run}
      change={(next) => setRun((current) => current && next(current, performance.now()))}
      onNewSeed={random.run}
      onChangeSetup={() => setRun(null)}
      error={random.error}
    />
  );
}
