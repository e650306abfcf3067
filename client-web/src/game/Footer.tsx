import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WALLS } from "../maze/grid";
import type { Game } from "../protocol";
import { Social } from "../room/Social";
import type { RoomView } from "../room/view";
import { muted } from "../sound";
import { text } from "../text";
import { showExplored } from "./explored";
import { GameIcon, type GameIconName } from "./GameIcon";

/** The count of walls, the settings, and the way to resign. */
export function Footer({ game, ...view }: RoomView & { game: Game }): JSX.Element {
  const { room, live, send } = view;
  const [asked, setAsked] = useState(false);
  const playing = room.you !== null && game.turn !== null;
  const confirming = asked && playing;

  const action = (label: string, onClick: () => void, look: string): JSX.Element => (
    <button type="button" class={`button ${look}`} disabled={!live} onClick={onClick}>
      {label}
    </button>
  );

  // Cancelling takes the place of "Resign", so a double tap never resigns.
  const toggle = confirming ? text.game.keepPlaying : text.game.resign;
  return (
    <div class="game-footer soft">
      {confirming ? (
        action(text.game.confirmResign, () => send({ type: "resign" }), "grave")
      ) : (
        <div class="tools">
          {!room.result && (
            <>
              <span class="wall-count">
                <span aria-hidden="true">{text.game.wallCount(game.walls.length, WALLS)}</span>
                <span class="unseen">{text.game.wallsFound(game.walls.length, WALLS)}</span>
              </span>
              <Switch
                label={text.game.showExplored}
                caption={text.game.paths}
                of={showExplored}
                on="paths"
                off="noPaths"
              />
            </>
          )}
          <Switch label={text.game.mute} of={muted} on="muted" off="sound" />
          {room.mode === "duel" && <Social {...view} />}
        </div>
      )}
      {playing && action(toggle, () => setAsked(!asked), "quiet")}
    </div>
  );
}

interface SwitchProps {
  label: string;
  /** A word shown beside a picture that would not explain itself. */
  caption?: string;
  of: Signal<boolean>;
  on: GameIconName;
  off: GameIconName;
}

function Switch({ label, caption, of: setting, on, off }: SwitchProps): JSX.Element {
  const flip = (): void => {
    setting.value = !setting.value;
  };
  return (
    <button
      type="button"
      class="switch"
      title={label}
      aria-label={label}
      aria-pressed={setting.value}
      onClick={flip}
    >
      <GameIcon name={setting.value ? on : off} />
      {caption}
    </button>
  );
}
