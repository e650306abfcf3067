import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Guide } from "../guide/Guide";
import icon from "../icon.svg";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import { address, isPlainClick, pathOf, urlOf } from "./router";
import { routes } from "./routes";

export function App(): JSX.Element {
  const url = address.value;
  const main = useRef<HTMLElement>(null);
  const arrival = useRef(url);
  useEffect(() => {
    // The link that led here is gone, and the keyboard would be left nowhere.
    const lost = document.activeElement === document.body;
    if (url !== arrival.current && lost) main.current?.focus({ preventScroll: true });
  }, [url]);
  return (
    <>
      <header class="masthead">
        <a class="wordmark" href={urlOf("")}>
          <img src={icon} alt="" width="26" height="26" />
          {text.app.name}
        </a>
        <nav>
          {pathOf(url) !== "guide" && <GuideLink key={url.href} />}
          <a
            class="button square plain"
            href={urlOf("me")}
            aria-label={text.app.myGames}
            title={text.app.myGames}
          >
            <Icon name="person" />
          </a>
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {screenAt(url)}
      </main>
    </>
  );
}

/** Opens the guide over the screen, so that reading it never takes anyone out of a room. */
function GuideLink(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <a
        class="button quiet"
        href={urlOf("guide")}
        aria-haspopup="dialog"
        onClick={(event) => {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          setOpen(true);
        }}
      >
        {text.guide.title}
      </a>
      {open && (
        <Sheet title={text.guide.title} onClose={() => setOpen(false)}>
          <Guide />
        </Sheet>
      )}
    </>
  );
}

function screenAt(url: URL): JSX.Element {
  for (const [pattern, Screen] of routes) {
    const match = pattern.exec(pathOf(url));
    if (match) return <Screen key={url.href} id={match[1] ?? ""} query={url.searchParams} />;
  }
  return <Notice title={text.app.notFound} detail={text.app.notFoundDetail} />;
}
