import type { JSX } from "preact";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import type { Playback } from "./usePlayback";

type Control = "first" | "previous" | "play" | "pause" | "next" | "last";

/** The slider and buttons that move through a replay. */
export function Transport({ turn, turns, playing, seek, step, toggle }: Playback): JSX.Element {
  const control = (name: Control, onClick: () => void, look = ""): JSX.Element => (
    <button
      type="button"
      class={`button square ${look}`}
      aria-label={text.replay[name]}
      title={text.replay[name]}
      onClick={onClick}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="transport">
      <input
        type="range"
        min={0}
        max={turns}
        value={turn}
        aria-label={text.replay.scrub}
        aria-valuetext={text.replay.position(turn, turns)}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      {control("first", () => seek(0))}
      {control("previous", () => step(-1))}
      {control(playing ? "pause" : "play", toggle, "primary")}
      {control("next", () => step(1))}
      {control("last", () => seek(turns))}
    </div>
  );
}
