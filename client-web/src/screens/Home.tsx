import "./home.css";
import type { JSX } from "preact";
import { request } from "../app/api";
import { requestAsGuest } from "../app/guest";
import { navigate, urlOf } from "../app/router";
import { Rules } from "../guide/Rules";
import type { RoomCreated, RoomRequest, RoomSummary } from "../protocol";
import { readCode } from "../room/code";
import { text } from "../text";
import { Failure } from "../ui/Notice";
import { TextForm } from "../ui/TextForm";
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
        <TextForm
          label={text.home.codeLabel}
          action={text.home.join}
          onSubmit={join}
          input={{
            placeholder: text.home.codeHint,
            autocapitalize: "characters",
            enterkeyhint: "go",
          }}
        />
      </div>
      <Rules />
    </div>
  );
}

async function join(typed: string): Promise<void> {
  const code = readCode(typed);
  if (!code) throw new Error(text.home.badCode);
  // Asking first keeps a mistyped code in the box, where it can be corrected.
  const room = await request<RoomSummary>("GET", `rooms/${code}`);
  enter(room, /[?&]watch\b/.test(typed) ? "?watch" : "");
}

function enter({ code }: { code: string }, query = ""): void {
  navigate(urlOf(`r/${code}${query}`));
}
