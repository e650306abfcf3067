import type { JSX } from "preact";

const TRAIL = "M3 19a2 2 0 104 0 2 2 0 10-4 0M17 5a2 2 0 104 0 2 2 0 10-4 0M5 17v-5h14V7";
const SPEAKER = "M3 10v4h3l5 4V6l-5 4z";

const paths = {
  bounce: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  headBack: "M5 20v-7a4 4 0 014-4h11M15 4l5 5-5 5",
  paths: TRAIL,
  noPaths: `${TRAIL}M3 3l18 18`,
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
