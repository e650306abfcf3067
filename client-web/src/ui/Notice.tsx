import type { ComponentChildren, JSX } from "preact";
import { urlOf } from "../app/router";
import { text } from "../text";

interface NoticeProps {
  title: string;
  detail: string;
  /** What to do next; by default, a link home. */
  children?: ComponentChildren;
}

/** A whole screen that explains a dead end. */
export function Notice({ title, detail, children }: NoticeProps): JSX.Element {
  return (
    <section class="notice">
      <h1>{title}</h1>
      <p>{detail}</p>
      {children ?? <HomeLink />}
    </section>
  );
}

export function HomeLink(): JSX.Element {
  return (
    <a class="button primary" href={urlOf("")}>
      {text.app.home}
    </a>
  );
}

export function Loading(): JSX.Element {
  return (
    <p class="notice loading" role="status">
      {text.app.loading}
    </p>
  );
}

export function Failure({ message }: { message: string | null }): JSX.Element | null {
  return message ? (
    <p class="error" role="alert">
      {message}
    </p>
  ) : null;
}
