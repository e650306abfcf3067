import { useLayoutEffect } from "preact/hooks";
import { text } from "../text";

/** Names the tab, and so the history entry and any bookmark, while a screen is shown. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = text.app.tab(title);
    return () => {
      document.title = text.app.name;
    };
  }, [title]);
}
