import { useEffect, useState } from "preact/hooks";
import type { Refused } from "../app/api";

export interface Loaded<T> {
  value?: T;
  refusal?: Refused;
}

/** What `load` gives, asked again whenever `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = null): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (refusal: Refused) => wanted && setLoaded({ refusal }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}
