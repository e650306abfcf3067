import "./home.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../app/api";
import { requestAsGuest } from "../app/guest";
import { navigate, urlOf } from "../app/router";
import type { RoomCreated, RoomRequest, RoomSummary } from "../protocol";
import { readCode } from "../room/code";
import { text } from "../text";
import { useAction } from "../ui/useAction";
import { SampleBoard } from "./SampleBoard";

export function Home(): JSX.Element {
  const create = useAction(async () => {
    const room: RoomRequest = { mode: "duel" };
    enter(await requestAsGuest<RoomCreated>("POST", "rooms", room));
  });
  return (
    <div class="home">
      <div class="home-pitch">
        <h1>{text.home.title}</h1>
        <p>{text.home.pitch}</p>
      </div>
      <div class="home-board">
        <SampleBoard />
      </div>
      <div class="home-actions">
        <button type="button" class="button primary large" onClick={create.run}>
          {text.home.create}
        </button>
        <Failure message={create.error} />
        <JoinForm />
      </div>
      <ol class="home-rules">
        {text.home.rules.map(([title, detail]) => (
          <li key={title}>
            <h2>{title}</h2>
            <p class="soft">{detail}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

function JoinForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const join = useAction(async () => {
    const code = readCode(typed);
    if (!code) throw new Error(text.home.badCode);
    // Asking first keeps a mistyped code in the box, where it can be corrected.
    enter(await request<RoomSummary>("GET", `rooms/${code}`));
  });
  return (
    <form
      class="join"
      onSubmit={(event) => {
        event.preventDefault();
        join.run();
      }}
    >
      <label class="soft" for="code">
        {text.home.codeLabel}
      </label>
      <input
        id="code"
        class="field"
        placeholder={text.home.codeHint}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {text.home.join}
      </button>
      <Failure message={join.error} />
    </form>
  );
}

function Failure({ message }: { message: string | null }): JSX.Element | null {
  return message ? (
    <p class="error" role="alert">
      {message}
    </p>
  ) : null;
}

function enter({ code }: { code: string }): void {
  navigate(urlOf(`r/${code}`));
}
