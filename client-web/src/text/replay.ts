import { isolated } from "./grammar";

export const replay = {
  title: "Replay",
  tab: (names: string[]): string => `Replay: ${names.map(isolated).join(" v ")}`,
  missing: "No such replay",
  played: (date: Date): string =>
    `Played ${date.toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`,
  position: (turn: number, turns: number): string => `Move ${turn} of ${turns}`,
  start: "Nothing is known yet.",
  scrub: "Move",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  play: "Play",
  pause: "Pause",
  wholeMaze: "Show the whole maze",
  board: "Whose run",
  link: "Link to this replay",
  back: "Back to the room",
} as const;
