import type { JSX } from "preact";
import { Board } from "../board/Board";
import { soloOutcome } from "../game/outcome";
import { TurnClock } from "../game/TurnClock";
import { SIZE } from "../maze/grid";
import type { Game, GameResult, Pawn } from "../protocol";
import { RevealMarks } from "../reveal/RevealMarks";
import type { RoomView } from "../room/view";
import { text } from "../text";
import { useTitle } from "../ui/useTitle";
import { Standings } from "./Standings";

const COURSE: Pawn = { at: [6, 0], start: [6, 0], goal: [0, 6], double_chances: 0 };

/** A race for those who only watch, sized to fill a projected screen. */
export function Grandstand({ room, live, game }: RoomView & { game: Game }): JSX.Element {
  const [headline, detail] = room.result
    ? soloOutcome(room)
    : [text.race.standings, text.race.progress(room.standings)];
  useTitle(headline);
  return (
    <div class="grandstand">
      <div class="grandstand-head">
        <div role="status">
          <h1>{headline}</h1>
          <p class="soft">
            {detail} {room.settings.known_maze && text.race.knownMaze}
          </p>
        </div>
        {game.clock && (
          <TurnClock clock={game.clock} since={room.clockAt} live={live} mine={false} />
        )}
      </div>
      {room.result && <Reveal game={game} result={room.result} />}
      <Standings room={room} />
    </div>
  );
}

function Reveal({ game, result }: { game: Game; result: GameResult }): JSX.Element {
  return (
    <Board
      size={SIZE}
      label={text.game.board}
      walls={result.walls}
      starts={[{ shape: "circle", cell: COURSE.start }]}
      goals={[{ shape: "circle", cell: COURSE.goal }]}
      pawns={[]}
    >
      <RevealMarks game={{ ...game, pawns: [COURSE] }} result={result} />
    </Board>
  );
}
