import "./home.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../app/api";
import { openRoom } from "../app/rooms";
import { navigate, urlOf } from "../app/router";
import { load } from "../app/storage";
import { Rules } from "../guide/Rules";
import type { RoomSummary } from "../protocol";
import { readCode } from "../room/code";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { useAction } from "../ui/useAction";
import { BotChoice } from "./BotChoice";
import { Modes } from "./Modes";
import { SampleBoard } from "./SampleBoard";

export function Home(): JSX.Element {
  const duel = useAction(() => openRoom({ mode: "duel" }));
  const [choosingBot, setChoosingBot] = useState(false);
  const unfinished = load<string>("unfinished");
  return (
    <div class="column home">
      <div class="home-pitch">
        <h1>{text.home.title}</h1>
        <p>{text.home.pitch}</p>
      </div>
      <div class="home-board">
        <SampleBoard />
      </div>
      <div class="home-actions">
        {unfinished && (
          <a class="button large" href={urlOf(`r/${unfinished}`)}>
            <Icon name="play" />
            {text.home.resume}
          </a>
        )}
        <button type="button" class="button primary large" onClick={duel.run}>
          {text.home.create}
        </button>
        <Failure message={duel.error} />
        <div class="home-opponents">
          <button type="button" class="button" onClick={() => setChoosingBot(true)}>
            {text.home.playBot}
          </button>
          <a class="button" href={urlOf("quick")}>
            {text.home.playStranger}
          </a>
        </div>
        {choosingBot && (
          <Sheet title={text.home.playBot} onClose={() => setChoosingBot(false)}>
            <BotChoice />
          </Sheet>
        )}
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
      <Modes />
      <Rules />
    </div>
  );
}

async function join(typed: string): Promise<void> {
  const code = readCode(typed);
  if (!code) throw new Error(text.home.badCode);
  // Asking first keeps a mistyped code in the box, where it can be corrected.
  const room = await request<RoomSummary>("GET", `rooms/${code}`);
  navigate(urlOf(`r/${room.code}${/[?&]watch\b/.test(typed) ? "?watch" : ""}`));
}
