import type { ComponentChildren, JSX } from "preact";
import { isPassing } from "../app/api";
import { urlOf } from "../app/router";
import type { Refusal } from "../protocol";
import { text } from "../text";
import { useTitle } from "./useTitle";

interface NoticeProps {
  title: string;
  detail: string;
  /** What to do next; by default, a link home. */
  children?: ComponentChildren;
}

/** A whole screen that explains a dead end. */
export function Notice({ title, detail, children }: NoticeProps): JSX.Element {
  useTitle(title);
  return (
    <section class="notice">
      <h1>{title}</h1>
      <p>{detail}</p>
      {children ?? <HomeLink />}
    </section>
  );
}

export function LoadFailed({ detail }: { detail: string }): JSX.Element {
  return (
    <Notice title={text.app.loadFailed} detail={detail}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {text.app.retry}
      </button>
    </Notice>
  );
}

/** A screen that has nothing to show yet, or never will. */
export function Pending({ refusal, title }: { refusal?: Refusal; title?: string }): JSX.Element {
  if (!refusal) return <Loading />;
  if (isPassing(refusal) || !title) return <LoadFailed detail={refusal.message} />;
  return <Notice title={title} detail={refusal.message} />;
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
