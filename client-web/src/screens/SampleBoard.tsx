import type { JSX } from "preact";
import { Board } from "../board/Board";
import { PlanMarks, WalkMarks } from "../board/marks";
import { cells, edges } from "../guide/sketch";
import { SIZE } from "../maze/grid";
import { planOf } from "../maze/plan";
import type { Pawn } from "../protocol";
import { text } from "../text";

const known = {
  walls: edges(
    "50 40",
    "61 62",
    "41 31",
    "52 53",
    "42 43",
    "56 46",
    "65 64",
    "45 35",
    "44 43",
    "24 14",
  ),
  explored: edges("61 60 50 51 41 42 32 33", "51 52", "56 66 65 55 45 44 34 24", "55 54"),
};
const pawn: Pawn = { at: [3, 2], start: [6, 0], goal: [0, 6], double_chances: 2 };
const plan = planOf({ steps: ["right", "up", "up"], doubleChance: false }, pawn, known);

/** An illustration of a duel under way. */
export function SampleBoard(): JSX.Element {
  return (
    <Board
      size={SIZE}
      label={text.home.picture}
      {...known}
      starts={[{ shape: "circle", cell: pawn.start }]}
      goals={[
        { shape: "circle", cell: pawn.goal },
        { shape: "triangle", cell: [0, 0] },
      ]}
      pawns={[
        { shape: "circle", cell: pawn.at },
        { shape: "triangle", cell: [6, 6] },
      ]}
    >
      <WalkMarks shape="triangle" path={cells("44 34 24")} wall={known.walls.at(-1) ?? null} />
      <PlanMarks plan={plan} shape="circle" occupied={[]} prompt={false} />
    </Board>
  );
}
