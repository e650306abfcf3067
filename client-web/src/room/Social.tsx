import "./social.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../app/router";
import { load, save } from "../app/storage";
import { Token } from "../board/pieces";
import type { Reaction } from "../protocol";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { ShareLink } from "../ui/ShareLink";
import { Sheet } from "../ui/Sheet";
import type { Room } from "./fold";
import { NameForm } from "./NameForm";
import { nameOf, type RoomView, seatShape } from "./view";

const SHOWN_MS = 4000;
const REACTIONS = Object.keys(text.social.reactions) as Reaction[];

/** Who is watching, and one button for reactions, the watch link and the player's name. */
export function Social({ room, live, send, rejoin }: RoomView): JSX.Element {
  const [open, setOpen] = useState(false);
  const muted = load<boolean>("reactions-muted") === true;
  const [, redraw] = useState({});
  const me = room.you === null ? undefined : room.players[room.you];
  const watching = text.social.watching(room.spectators);
  return (
    <div class="social">
      {room.spectators > 0 && (
        <span class="spectators" role="img" aria-label={watching} title={watching}>
          <Icon name="eye" />
          {room.spectators}
        </span>
      )}
      <button
        type="button"
        class="button square plain"
        aria-label={text.social.title}
        title={text.social.title}
        onClick={() => setOpen(true)}
      >
        <Icon name="smile" />
      </button>
      <div aria-live="polite">{!muted && <Bubble room={room} />}</div>
      {open && (
        <Sheet title={text.social.title} onClose={() => setOpen(false)}>
          {me && room.mode === "duel" && (
            <div class="reactions">
              {REACTIONS.map((reaction) => (
                <button
                  key={reaction}
                  type="button"
                  class="button"
                  disabled={!live || muted}
                  onClick={() => {
                    send({ type: "react", reaction });
                    setOpen(false);
                  }}
                >
                  {text.social.reactions[reaction]}
                </button>
              ))}
            </div>
          )}
          {room.mode === "duel" && (
            <label class="tick">
              <input
                type="checkbox"
                checked={muted}
                onChange={() => {
                  save("reactions-muted", !muted);
                  redraw({});
                }}
              />
              {text.social.mute}
            </label>
          )}
          <ShareLink label={text.social.watchLink} url={urlOf(`r/${room.code}?watch`)} />
          {me && (
            <NameForm
              name={me.name}
              onSaved={() => {
                setOpen(false);
                rejoin();
              }}
            />
          )}
        </Sheet>
      )}
    </div>
  );
}

/** The latest reaction, for a few seconds. */
function Bubble({ room }: { room: Room }): JSX.Element | null {
  const { reaction } = room;
  const [, redraw] = useState({});
  const left = reaction ? reaction.at + SHOWN_MS - performance.now() : 0;
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => redraw({}), left);
    return () => clearTimeout(timer);
  });
  if (!reaction || left <= 0) return null;
  const shape = seatShape(room, reaction.seat);
  return (
    <p key={reaction.at} class={`bubble ${shape}`}>
      <Token shape={shape} />
      <bdi class="name">{nameOf(room, reaction.seat)}</bdi>{" "}
      <strong>{text.social.reactions[reaction.reaction]}</strong>
    </p>
  );
}
