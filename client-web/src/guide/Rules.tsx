import "./guide.css";
import type { JSX } from "preact";
import { Board, type BoardProps } from "../board/Board";
import { PlanMarks, WalkMarks } from "../board/marks";
import type { Piece } from "../board/pieces";
import { planOf } from "../maze/plan";
import type { Edge, Pawn, Step } from "../protocol";
import { text } from "../text";
import { cells, edges } from "./sketch";

const pawn: Pawn = { at: [2, 0], start: [2, 0], goal: [0, 2], double_chances: 2 };
const runner: Piece = { shape: "circle", cell: pawn.at };
const flag: Piece = { shape: "circle", cell: pawn.goal };

function planned(steps: Step[], explored: Edge[] = []): Partial<BoardProps> {
  const plan = planOf({ steps, doubleChance: steps.length > 3 }, pawn, { walls: [], explored });
  return {
    explored,
    children: <PlanMarks plan={plan} shape="circle" occupied={[]} prompt={false} />,
  };
}

const struck = edges("11 12");

const PICTURES: Record<keyof typeof text.guide.rules, Partial<BoardProps>> = {
  goal: {
    goals: [flag, { shape: "triangle", cell: [0, 0] }],
    pawns: [runner, { shape: "triangle", cell: [2, 2] }],
  },
  move: planned(["up", "right", "right"]),
  wall: {
    walls: struck,
    explored: edges("20 10 11"),
    children: <WalkMarks shape="circle" path={cells("20 10 11")} wall={struck[0] ?? null} />,
  },
  doubleChance: {
    ...planned(["right", "up", "left", "up", "right", "right"], edges("20 21 11 10 00 01 02")),
    walls: edges("20 10", "11 12", "11 01"),
  },
};

/** The whole game in four small pictures. */
export function Rules(): JSX.Element {
  return (
    <div class="rules">
      <ol aria-label={text.guide.title}>
        {(Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((rule) => {
          const { title, detail, picture } = text.guide.rules[rule];
          return (
            <li key={rule}>
              <Board
                size={3}
                label={picture}
                walls={[]}
                goals={[flag]}
                pawns={[runner]}
                {...PICTURES[rule]}
              />
              <div>
                <h2>{title}</h2>
                <p class="soft">{detail}</p>
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
