import "./race.css";
import type { JSX } from "preact";
import type { Standing } from "../protocol";
import { replayUrl } from "../replay/link";
import type { Room } from "../room/fold";
import { nameOf } from "../room/view";
import { text } from "../text";
import { Icon } from "../ui/Icon";

/** What fits one column of a projected screen. */
const MOST_ROWS = 25;

/** The racers, best first. Once the race is over, each leads to that racer's replay. */
export function Standings({ room }: { room: Room }): JSX.Element {
  const columns = Math.max(1, Math.ceil(room.standings.length / MOST_ROWS));
  return (
    <ol
      class="standings"
      aria-label={text.race.standings}
      style={{ "--columns": columns, "--rows": Math.ceil(room.standings.length / columns) }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      {room.standings.map((standing, index) => (
        <Row key={standing.seat} room={room} standing={standing} rank={index + 1} />
      ))}
    </ol>
  );
}

function Row({
  room,
  standing,
  rank,
}: {
  room: Room;
  standing: Standing;
  rank: number;
}): JSX.Element {
  const { seat, finished, resigned, moves, walls_hit } = standing;
  const state = finished ? "finished" : resigned ? "resigned" : room.result ? "late" : "racing";
  const replay = room.result?.replay;
  const name = <bdi>{nameOf(room, seat)}</bdi>;
  return (
    <li class={seat === room.you ? `${state} own` : state}>
      <span class="rank" title={text.race.states[state]}>
        {finished ? rank : state === "racing" ? "…" : <Icon name="close" />}
      </span>
      {replay ? (
        <a class="name" href={replayUrl(replay, "race", seat)} title={text.result.replay}>
          {name}
        </a>
      ) : (
        <span class="name">{name}</span>
      )}
      <span class="unseen">{text.race.states[state]}</span>
      <span class="figure">
        <b>{moves}</b> <span class="unit">{text.solo.moves(moves)}</span>
      </span>
      <span class="figure">
        <b>{walls_hit}</b> <span class="unit">{text.solo.walls(walls_hit)}</span>
      </span>
    </li>
  );
}
