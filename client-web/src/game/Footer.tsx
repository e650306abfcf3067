import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { practiceUrl } from "../app/rooms";
import { WALLS } from "../maze/grid";
import { ChooseMaze } from "../practice/ChooseMaze";
import type { Game } from "../protocol";
import { Standings } from "../race/Standings";
import type { Room } from "../room/fold";
import { Social } from "../room/Social";
import type { RoomView } from "../room/view";
import { muted } from "../sound";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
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
  const [resign, confirm] =
    room.mode === "duel"
      ? [text.game.resign, text.game.confirmResign]
      : [text.solo.giveUp, text.solo.confirmGiveUp];
  const toggle = confirming ? text.game.keepPlaying : resign;
  const seed = room.result?.seed;
  return (
    <div class="game-footer soft">
      {confirming ? (
        action(confirm, () => send({ type: "resign" }), "grave")
      ) : (
        <div class="tools">
          {seed && room.mode !== "practice" && (
            <a class="button quiet leading" href={practiceUrl(seed)}>
              {text.solo.practise}
            </a>
          )}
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
          {room.mode === "race" && playing && <OpenStandings room={room} />}
          {room.mode === "practice" && room.settings.daily === null && <ChooseMaze seed={seed} />}
        </div>
      )}
      {playing && action(toggle, () => setAsked(!asked), "quiet")}
    </div>
  );
}

function OpenStandings({ room }: { room: Room }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="switch open-standings"
        title={text.race.standings}
        aria-label={text.race.standings}
        onClick={() => setOpen(true)}
      >
        <Icon name="ranks" />
      </button>
      {open && (
        <Sheet title={text.race.standings} onClose={() => setOpen(false)}>
          <Standings room={room} />
        </Sheet>
      )}
    </>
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
