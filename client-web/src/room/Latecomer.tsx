import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import type { Room } from "./fold";

/** Tells someone who came to play why they have no seat. */
export function Latecomer({ room }: { room: Room }): JSX.Element | null {
  const [arrivedIn] = useState(room.phase);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || arrivedIn === "lobby" || room.phase !== arrivedIn || room.you !== null) {
    return null;
  }
  return (
    <div class="latecomer">
      <p aria-live="polite">{text.room.late[arrivedIn]}</p>
      <button
        type="button"
        class="button square plain"
        aria-label={text.app.close}
        onClick={() => setDismissed(true)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
