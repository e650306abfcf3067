import type { JSX } from "preact";
import icon from "../icon.svg";
import { text } from "../text";
import { Notice } from "../ui/Notice";
import { address, pathOf, urlOf } from "./router";
import { routes } from "./routes";

export function App(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <a class="wordmark" href={urlOf("")}>
          <img src={icon} alt="" width="26" height="26" />
          {text.app.name}
        </a>
      </header>
      <main>{screenAt(address.value)}</main>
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
