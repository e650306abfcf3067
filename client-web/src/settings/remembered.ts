import { type Signal, signal } from "@preact/signals";
import { load, save } from "../app/storage";

/** A switch that keeps its position from one visit to the next. */
export function remembered(name: string, initial: boolean): Signal<boolean> {
  const setting = signal(load<boolean>(name) ?? initial);
  setting.subscribe((value) => {
    if (value !== (load(name) ?? initial)) save(name, value);
  });
  return setting;
}
