import "./game.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { walksOf } from "../maze/history";
import type { Game } from "../protocol";
import type { RoomView } from "../room/view";
import { text } from "../text";
import { HomeLink } from "../ui/Notice";
import { Controls } from "./Controls";
import { Footer } from "./Footer";
import { GameBoard } from "./GameBoard";
import { usePlanKeys } from "./keys";
import { MoveList } from "./MoveList";
import { Scoreboard } from "./Scoreboard";
import { Reveal, Status } from "./Status";
import { usePlanner } from "./usePlanner";

export function GameView({ game, ...view }: RoomView & { game: Game }): JSX.Element {
  const { room } = view;
  const planner = usePlanner(view, game);
  const board = useRef<HTMLDivElement>(null);
  usePlanKeys(planner, board);
  const walks = walksOf(game, room.mode);
  return (
    <div class="game">
      <h1 class="unseen">{text.game.title}</h1>
      <Scoreboard room={room} game={game} live={view.live} />
      <Status room={room} game={game} />
      <div class="stage">
        <div
          ref={board}
          class="stage-board"
          {...(planner && { role: "application", tabIndex: 0, "aria-label": text.plan.board })}
        >
          <GameBoard room={room} game={game} planner={planner} lastWalk={walks.at(-1)} />
        </div>
      </div>
      {planner && <Controls planner={planner} />}
      {room.result && <Reveal game={game} result={room.result} />}
      <MoveList room={room} walks={walks} />
      {room.result ? (
        // Below where "Walk" was, so that a double tap on the winning move does not leave.
        <div class="game-footer">
          <HomeLink />
        </div>
      ) : (
        <Footer {...view} game={game} />
      )}
    </div>
  );
}
