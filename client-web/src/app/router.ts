import { signal } from "@preact/signals";

/** The app's root, wherever it is mounted. */
const root = new URL(document.baseURI);

export const address = signal(new URL(location.href));

/** The full URL of a path within the app, such as `r/CODE`. */
export function urlOf(path: string): string {
  return new URL(path, root).href;
}

/** The inverse of `urlOf`, without the query. */
export function pathOf(url: URL): string {
  return url.pathname.slice(root.pathname.length);
}

/** With `replace`, the back button skips the screen that is being left. */
export function navigate(url: string, { replace = false } = {}): void {
  if (url !== location.href) history[replace ? "replaceState" : "pushState"](null, "", url);
  address.value = new URL(url);
  scrollTo(0, 0);
}

/** A click that nothing has handled yet, and that asks for no new tab or window. */
export function isPlainClick(event: MouseEvent): boolean {
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  return !modified && !event.defaultPrevented;
}

export function startRouter(): void {
  // The server's <base> is relative, and would drift as the address changes.
  document.querySelector("base")?.setAttribute("href", root.href);
  addEventListener("popstate", () => {
    address.value = new URL(location.href);
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.target || !link.href.startsWith(root.href) || !isPlainClick(event)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
