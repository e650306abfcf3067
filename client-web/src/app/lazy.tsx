import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { text } from "../text";
import { LoadFailed, Loading } from "../ui/Notice";
import type { Screen } from "./routes";

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<Screen>): Screen {
  const loaded = signal<Screen>(Loading);
  return function Lazy(props) {
    useEffect(() => {
      load()
        .catch(() => () => <LoadFailed detail={text.app.unreachable} />)
        .then((screen) => {
          loaded.value = screen;
        });
    }, []);
    return <loaded.value {...props} />;
  };
}
