import "./game.css";
import "./controls.css";
import "./scoreboard.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { walksOf } from "../maze/history";
import type { Game } from "../protocol";
import { Standings } from "../race/Standings";
import { AfterGame } from "../reveal/AfterGame";
import type { RoomView } from "../room/view";
import { text } from "../text";
import { CoinFlip } from "./CoinFlip";
import { Controls } from "./Controls";
import { asShown, pathsShown } from "./explored";
import { Footer } from "./Footer";
import { GameBoard } from "./GameBoard";
import { usePlanKeys } from "./keys";
import { MoveList } from "./MoveList";
import { Narration } from "./Narration";
import { Scoreboard } from "./Scoreboard";
import { Status } from "./Status";
import { usePlanner } from "./usePlanner";
import { useSounds } from "./useSounds";

export function GameView({ game: whole, ...view }: RoomView & { game: Game }): JSX.Element {
  const { room } = view;
  const game = asShown(whole);
  const paths = pathsShown(whole);
  const walks = walksOf(game, room.mode);
  const lastWalk = walks.at(-1);
  const planner = usePlanner(view, game, walks);
  const board = useRef<HTMLDivElement>(null);
  const focusBoard = (): void => board.current?.focus({ preventScroll: true });
  useEffect(focusBoard, []);
  usePlanKeys(planner, focusBoard);
  useSounds(room, game);
  return (
    <div class={`game ${room.mode} ${game.turn ? "" : "resting"}`}>
      <h1 class="unseen">{text.game.title}</h1>
      <Scoreboard room={room} game={game} live={view.live} />
      <Status {...view} game={game} note={planner?.note ?? null} paths={paths} />
      <div class="stage">
        <div
          ref={board}
          class="stage-board"
          {...(planner && { role: "application", tabIndex: 0, "aria-label": text.plan.board })}
        >
          <GameBoard room={room} game={game} planner={planner} lastWalk={lastWalk} paths={paths} />
          {room.mode === "duel" && game.turn?.number === 1 && <CoinFlip seat={game.turn.seat} />}
        </div>
      </div>
      {planner && <Controls planner={planner} focusBoard={focusBoard} />}
      {room.result && (
        <div class="controls">
          <AfterGame {...view} game={game} result={room.result} />
        </div>
      )}
      <Narration game={game} lastWalk={lastWalk} plan={planner?.plan} paths={paths} />
      <MoveList room={room} walks={walks} paths={paths} />
      {room.mode === "race" && <Standings room={room} />}
      <Footer {...view} game={game} />
    </div>
  );
}
