import type { JSX } from "preact";
import { Board } from "../board/Board";
import { WalkMarks } from "../board/marks";
import { type Piece, shapeOf } from "../board/pieces";
import { hasEdge, SIZE } from "../maze/grid";
import { pawnIndex, walksOf } from "../maze/history";
import type { Game, Replay, ReviewedPosition } from "../protocol";
import { RevealMarks } from "../reveal/RevealMarks";
import { AdviceMarks, HeatMap } from "../review/ReviewMarks";
import { agrees } from "../review/ReviewPanel";
import { nameOf } from "../room/view";
import { text } from "../text";

interface ReplayBoardProps {
  replay: Replay;
  /** The game at the move being shown. */
  known: Game;
  wholeMaze: boolean;
  /** The position in which the move being shown was made, as the engine saw it. */
  reviewed: ReviewedPosition | undefined;
}

export function ReplayBoard({ replay, known, wholeMaze, reviewed }: ReplayBoardProps): JSX.Element {
  const { mode, result } = replay;
  const placed = (cell: "at" | "start" | "goal"): Piece[] =>
    known.pawns.map((pawn, index) => ({ shape: shapeOf(index), cell: pawn[cell] }));
  const whereabouts = known.pawns.map(({ at, goal }, index) =>
    text.game.pawnAt(nameOf(replay, mode === "duel" ? index : replay.seat), at, goal),
  );
  const walk = walksOf(known, mode).at(-1);
  return (
    <Board
      size={SIZE}
      label={[text.game.board, ...whereabouts].join(" ")}
      walls={known.walls}
      unfoundWalls={wholeMaze ? result.walls.filter((wall) => !hasEdge(known.walls, wall)) : []}
      explored={known.explored}
      starts={placed("start")}
      goals={placed("goal")}
      pawns={placed("at")}
    >
      {reviewed && !wholeMaze && (
        <HeatMap position={reviewed} settled={[...known.walls, ...known.explored]} />
      )}
      {reviewed?.played && walk?.path[0] && !agrees(reviewed.played, walk) && (
        <AdviceMarks from={walk.path[0]} advice={reviewed.played.preferred} />
      )}
      {wholeMaze && <RevealMarks game={known} result={result} />}
      {walk?.past.type === "moved" && (
        <WalkMarks
          key={walk.past.turn}
          shape={shapeOf(pawnIndex(mode, walk.past.seat))}
          path={walk.path}
          wall={walk.wall}
        />
      )}
    </Board>
  );
}
