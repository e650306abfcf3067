import type { JSX } from "preact";
import { urlOf } from "../app/router";
import { Token } from "../board/pieces";
import type { Player } from "../protocol";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { nameOf, type RoomView, seatShape } from "./view";

export function Lobby({ room, live, send }: RoomView): JSX.Element {
  const me = room.you === null ? undefined : room.players[room.you];
  const seconds = room.settings.move_seconds;
  return (
    <div class="lobby">
      <section class="invite">
        <h1>{text.lobby.title}</h1>
        <p class="code" data-testid="code" translate={false}>
          {[...room.code].map((letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </p>
        <p class="soft">{text.lobby.invite}</p>
        <input
          class="field"
          readOnly
          aria-label={text.lobby.link}
          value={urlOf(`r/${room.code}`)}
          onFocus={(event) => event.currentTarget.select()}
        />
      </section>

      <ul class="seats" aria-label={text.lobby.players} aria-live="polite">
        {room.players.map((player, seat) => (
          <li key={player.id}>
            <Token shape={seatShape(room, seat)} />
            <bdi class="name">{nameOf(room, seat)}</bdi>
            {player === me && <span class="soft">({text.room.you})</span>}
            <Readiness player={player} />
          </li>
        ))}
        {room.mode === "duel" && room.players.length < 2 && (
          <li class="vacant">
            <Token shape={seatShape(room, 1)} />
            {text.lobby.emptySeat}
          </li>
        )}
      </ul>

      {me ? (
        <button
          type="button"
          class="button primary large"
          disabled={!live || me.ready}
          onClick={() => send({ type: "ready" })}
        >
          {me.ready ? text.lobby.waiting : text.lobby.beReady}
        </button>
      ) : (
        <p>{text.lobby.watching}</p>
      )}
      {seconds !== null && <p class="soft">{text.lobby.clock(seconds)}</p>}
    </div>
  );
}

function Readiness({ player }: { player: Player }): JSX.Element {
  if (!player.connected) return <span class="readiness soft">{text.room.away}</span>;
  if (!player.ready) return <span class="readiness soft">{text.lobby.notReady}</span>;
  return (
    <span class="readiness ready">
      <Icon name="check" />
      {text.lobby.ready}
    </span>
  );
}
