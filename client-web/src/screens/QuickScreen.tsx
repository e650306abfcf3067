import "../account/account.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refused } from "../app/api";
import { requestAsGuest } from "../app/guest";
import { navigate, urlOf } from "../app/router";
import { Token } from "../board/pieces";
import type { Pairing } from "../protocol";
import { quick as words } from "../text/account";
import { useTitle } from "../ui/useTitle";
import { BotChoice } from "./BotChoice";

const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;

export function QuickScreen(): JSX.Element {
  useTitle(words.title);
  const [news, setNews] = useState<Pairing | Refused | null>(null);
  useEffect(() => {
    let [left, asking] = [false, new AbortController()];
    async function seek(): Promise<void> {
      while (!left) {
        asking = new AbortController();
        const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
        const answer = await requestAsGuest<Pairing>("POST", "quick", {
          signal: asking.signal,
        }).catch((refusal: Refused) => refusal);
        clearTimeout(timer);
        if (left) return;
        setNews(answer);
        if ("message" in answer) await new Promise((later) => setTimeout(later, RETRY_MS));
        else if (answer.code) return navigate(urlOf(`r/${answer.code}`), { replace: true });
      }
    }
    void seek();
    // Dropping the request is what takes the player out of the queue.
    return () => {
      left = true;
      asking.abort();
    };
  }, []);

  const others = news && "others_waiting" in news ? news.others_waiting : null;
  const trouble = news && "message" in news && news.message;
  return (
    <div class="column quick">
      <div class="seeking">
        <Token shape="circle" />
        <Token shape="triangle" />
      </div>
      <h1>{words.looking}</h1>
      <p role="status">
        {trouble || (others === null ? words.rated : others ? words.others(others) : words.alone)}
      </p>
      {others === 0 && (
        <>
          <h2>{words.botInstead}</h2>
          <BotChoice />
        </>
      )}
      <a class="button quiet" href={urlOf("")}>
        {words.cancel}
      </a>
    </div>
  );
}
