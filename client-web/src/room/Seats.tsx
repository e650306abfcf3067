import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Token } from "../board/pieces";
import type { Mode, Player } from "../protocol";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { NameForm } from "./NameForm";
import { nameOf, type RoomView, seatShape } from "./view";

/** The lobby's players. Each can rename themselves, and the host can remove the others. */
export function Seats({ room, live, send, rejoin }: RoomView): JSX.Element {
  const [renaming, setRenaming] = useState(false);
  const [unwantedId, setUnwantedId] = useState<string | null>(null);
  const pencil = useRef<HTMLButtonElement>(null);
  const me = room.you === null ? undefined : room.players[room.you];
  const unwanted = room.players.find(({ id }) => id === unwantedId);

  const listed = [...room.players.entries()];
  // In a long list, a racer's own name comes first.
  if (room.mode === "race")
    listed.sort(([a], [b]) => Number(b === room.you) - Number(a === room.you));

  function renamed(): void {
    setRenaming(false);
    pencil.current?.focus();
    rejoin();
  }

  function remove({ id }: Player): void {
    send({ type: "remove", player: id });
    setUnwantedId(null);
  }

  return (
    <>
      {me && renaming && <NameForm name={me.name} onSaved={renamed} focused />}
      <ul class={`seats ${room.mode}`} aria-label={text.lobby.players} aria-live="polite">
        {listed.map(([seat, player]) => (
          <li key={player.id}>
            <Token shape={seatShape(room, seat)} />
            <bdi class="name" title={player.name}>
              {nameOf(room, seat)}
            </bdi>
            {player === me && (
              <>
                <span class="soft">({text.room.you})</span>
                <button
                  ref={pencil}
                  type="button"
                  class="button square plain"
                  aria-label={text.lobby.rename}
                  title={text.lobby.rename}
                  aria-expanded={renaming}
                  onClick={() => setRenaming(!renaming)}
                >
                  <Icon name="edit" />
                </button>
              </>
            )}
            <Readiness player={player} mode={room.mode} />
            {room.you === 0 && player !== me && (
              <button
                type="button"
                class="button square plain"
                aria-label={text.lobby.remove(player.name)}
                title={text.lobby.remove(player.name)}
                disabled={!live}
                onClick={() => setUnwantedId(player.id)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
        {room.mode === "duel" && room.players.length < 2 && (
          <li class="vacant">
            <Token shape={seatShape(room, 1)} />
            {text.lobby.emptySeat}
          </li>
        )}
      </ul>
      {unwanted && (
        <Sheet title={text.lobby.removeTitle} onClose={() => setUnwantedId(null)}>
          <p>{text.lobby.removeDetail(unwanted.name)}</p>
          <button type="button" class="button primary" onClick={() => remove(unwanted)}>
            {text.lobby.confirmRemove}
          </button>
        </Sheet>
      )}
    </>
  );
}

function Readiness({ player, mode }: { player: Player; mode: Mode }): JSX.Element {
  if (!player.connected) return <span class="readiness soft">{text.room.away}</span>;
  if (mode === "race") return <span class="readiness" />;
  if (!player.ready) return <span class="readiness soft">{text.lobby.notReady}</span>;
  return (
    <span class="readiness ready">
      <Icon name="check" />
      {text.lobby.ready}
    </span>
  );
}
