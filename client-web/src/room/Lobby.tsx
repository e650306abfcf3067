import type { JSX } from "preact";
import { navigate, urlOf } from "../app/router";
import { Rules } from "../guide/Rules";
import { RaceIntro, RaceSetup } from "../race/RaceSetup";
import { text } from "../text";
import { ShareLink } from "../ui/ShareLink";
import { useTitle } from "../ui/useTitle";
import { DurationChoice } from "./DurationChoice";
import { Seats } from "./Seats";
import type { RoomView } from "./view";

const SEATS = { duel: 2, practice: 1, race: 100 };
const CLOCKS = [10, 20, 30, 45, 60, 120, 300, 600];

/** `watchOnly` is for someone who came by the watch link, and wants no seat. */
export function Lobby({ watchOnly, ...view }: RoomView & { watchOnly: boolean }): JSX.Element {
  const { room, live, send } = view;
  const me = room.you === null ? undefined : room.players[room.you];
  const race = room.mode === "race";
  const invite = urlOf(`r/${room.code}`);
  const called = me && !me.ready && room.players.some(({ ready }) => ready);
  useTitle(called ? text.lobby.called : text.lobby.tab(room.code, room.players.length));

  function leave(): void {
    if (me) send({ type: "leave" });
    navigate(urlOf(""));
  }

  return (
    <div class="lobby">
      <div class="lobby-room">
        <h1>{text.lobby.title}</h1>
        <p class="code" data-testid="code" translate={false}>
          {[...room.code].map((letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </p>
        <ShareLink label={text.lobby.link} url={invite} />
        {!race && <Seats {...view} />}
        <ClockChoice {...view} />
        {me && race ? (
          <RaceSetup {...view} />
        ) : me ? (
          <button
            type="button"
            class="button primary large"
            disabled={!live || me.ready}
            onClick={() => send({ type: "ready" })}
          >
            {me.ready ? text.lobby.waiting : text.lobby.beReady}
          </button>
        ) : (
          <Watching {...view} watchOnly={watchOnly} />
        )}
        {race && <Seats {...view} />}
        <div class="lobby-foot soft">
          <span>{room.spectators > 0 && text.social.watching(room.spectators)}</span>
          <button type="button" class="button quiet" disabled={me && !live} onClick={leave}>
            {text.lobby.leave}
          </button>
        </div>
      </div>
      {race ? <RaceIntro invite={invite} /> : <Rules />}
    </div>
  );
}

function ClockChoice({ room, live, send }: RoomView): JSX.Element | null {
  const seconds = room.settings.move_seconds;
  if (seconds === null) return null;
  if (room.you !== 0) {
    return (
      <p class="choice" aria-live="polite">
        <span class="soft">{text.lobby.clock}</span> <strong>{text.lobby.duration(seconds)}</strong>
      </p>
    );
  }
  return (
    <DurationChoice
      label={text.lobby.clock}
      choices={CLOCKS}
      seconds={seconds}
      disabled={!live}
      onChange={(move_seconds) => send({ type: "set_clock", move_seconds })}
    />
  );
}

function Watching(props: RoomView & { watchOnly: boolean }): JSX.Element {
  const { room, live, rejoin, watchOnly } = props;
  if (watchOnly) return <p class="callout">{text.lobby.watching}</p>;
  if (room.players.length >= SEATS[room.mode]) {
    return <p class="callout">{text.lobby.full}</p>;
  }
  return (
    <button type="button" class="button primary large" disabled={!live} onClick={rejoin}>
      {text.lobby.takeSeat}
    </button>
  );
}
