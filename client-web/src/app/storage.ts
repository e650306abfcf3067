import { urlOf } from "./router";

/** What the browser would not store, so that blocked or full storage does not stop play. */
const unsaved = new Map<string, unknown>();

/** Two servers may share one origin under different prefixes. */
const keyOf = (name: string): string => `memory-maze:${new URL(urlOf(name)).pathname}`;

export function load<T>(name: string): T | null {
  if (unsaved.has(name)) return unsaved.get(name) as T | null;
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

export function save(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
