import "./race.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DurationChoice } from "../room/DurationChoice";
import type { RoomView } from "../room/view";
import { text } from "../text";
import { QrCode } from "../ui/ShareLink";

const TIME_LIMITS = [3, 5, 10, 15, 30, 60].map((minutes) => minutes * 60);

/** The host's choices and start button, or what the other racers are waiting for. */
export function RaceSetup({ room, live, send }: RoomView): JSX.Element {
  const [seed, setSeed] = useState("");
  const [limit, setLimit] = useState(room.settings.time_limit_seconds ?? 900);
  const racers = room.players.length;
  if (room.you !== 0) return <p class="callout">{text.race.waitingForHost(racers)}</p>;
  return (
    <>
      <DurationChoice
        label={text.race.timeLimit}
        choices={TIME_LIMITS}
        seconds={limit}
        onChange={setLimit}
      />
      <label class="choice">
        <span class="soft">{text.race.seed}</span>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          placeholder={room.settings.known_maze ? text.race.seedChosen : text.race.seedHint}
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
      </label>
      <button
        type="button"
        class="button primary large"
        disabled={!live || racers < 2}
        onClick={() =>
          send({ type: "start", seed: seed.trim() || undefined, time_limit_seconds: limit })
        }
      >
        {racers < 2 ? text.race.needsRacers : text.race.start(racers)}
      </button>
    </>
  );
}

/** How a race goes and, on a screen that a room full of people can see, the way in. */
export function RaceIntro({ invite }: { invite: string }): JSX.Element {
  return (
    <section class="race-intro">
      <div class="race-qr">
        <QrCode content={invite} />
      </div>
      <h2>{text.race.introTitle}</h2>
      <p class="soft">{text.race.intro}</p>
    </section>
  );
}
