import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { text } from "../text";
import { Loading, Notice } from "../ui/Notice";
import type { Screen } from "./routes";

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<Screen>): Screen {
  const loaded = signal<Screen>(Loading);
  return function Lazy(props) {
    useEffect(() => {
      load()
        .catch(() => LoadFailed)
        .then((screen) => {
          loaded.value = screen;
        });
    }, []);
    return <loaded.value {...props} />;
  };
}

function LoadFailed() {
  return (
    <Notice title={text.app.loadFailed} detail={text.app.unreachable}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {text.app.retry}
      </button>
    </Notice>
  );
}
