import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../text";
import { LoadFailed, Loading } from "../ui/Notice";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props>>(Loading);
  return function Lazy(props) {
    useEffect(() => {
      load()
        .catch(() => () => <LoadFailed detail={text.app.unreachable} />)
        .then((component) => {
          loaded.value = component;
        });
    }, []);
    return <loaded.value {...props} />;
  };
}
