import type { JSX } from "preact";

const SPEAKER = "M3 10v4h3l5 4V6l-5 4z";

const paths = {
  clear: "M6 6l12 12M18 6L6 18",
  bounce: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  headBack: "M5 20v-7a4 4 0 014-4h11M15 4l5 5-5 5",
  paths: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM10 12a2 2 0 104 0 2 2 0 10-4 0",
  noPaths: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM4 21L20 3",
  sound: `${SPEAKER}M15 9a4 4 0 010 6M18 6a8.5 8.5 0 010 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

export type GameIconName = keyof typeof paths;

export function GameIcon({ name }: { name: GameIconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
