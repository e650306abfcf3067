import type { JSX } from "preact";
import { Board } from "../board/Board";
import { PlanMarks, WalkMarks } from "../board/marks";
import { type Piece, shapeOf } from "../board/pieces";
import { hasEdge, SIZE } from "../maze/grid";
import type { Walk } from "../maze/history";
import type { Game } from "../protocol";
import { RevealMarks } from "../reveal/RevealMarks";
import type { Room } from "../room/fold";
import { nameOf, seatShape } from "../room/view";
import { text } from "../text";
import type { Planner } from "./usePlanner";

interface GameBoardProps {
  room: Room;
  game: Game;
  planner: Planner | null;
  lastWalk: Walk | undefined;
  /** Whether the last move may stay drawn. */
  paths: boolean;
}

/** The board of a hidden-maze game. */
export function GameBoard({ room, game, planner, lastWalk, paths }: GameBoardProps): JSX.Element {
  const pieces = (place: "at" | "start" | "goal"): Piece[] =>
    game.pawns.map((pawn, index) => ({ shape: shapeOf(index), cell: pawn[place] }));
  const positions = game.pawns.map(({ at, goal }, index) =>
    text.game.pawnAt(nameOf(room, room.mode === "duel" ? index : (room.you ?? 0)), at, goal),
  );
  // The player's own last move would tangle with their next.
  const redrawn = lastWalk?.past.seat === room.you && Boolean(planner?.plan.steps.length);
  return (
    <Board
      size={SIZE}
      label={[text.game.board, ...positions].join(" ")}
      walls={game.walls}
      unfoundWalls={room.result?.walls.filter((wall) => !hasEdge(game.walls, wall))}
      explored={game.explored}
      starts={pieces("start")}
      goals={pieces("goal")}
      pawns={pieces("at")}
      onCell={planner?.pick}
      onDrag={planner?.drag}
    >
      {room.result && <RevealMarks game={game} result={room.result} />}
      {lastWalk?.past.type === "moved" && (
        <WalkMarks
          shape={seatShape(room, lastWalk.past.seat)}
          path={lastWalk.path}
          wall={lastWalk.wall}
          trace={paths && !redrawn && !room.result}
        />
      )}
      {planner && room.you !== null && (
        <PlanMarks
          plan={planner.plan}
          shape={seatShape(room, room.you)}
          occupied={game.pawns.map((pawn) => pawn.at)}
          prompt={planner.myTurn}
        />
      )}
    </Board>
  );
}
