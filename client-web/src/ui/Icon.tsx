import type { JSX } from "preact";

const paths = {
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  double: "M5 6l6 6-6 6M13 6l6 6-6 6",
  check: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  scan: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M20 18v2h-2",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  eye: "M2 12Q12-2 22 12Q12 26 2 12M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3",
  smile: "M12 2a10 10 0 100 20 10 10 0 000-20M8 14.5q4 4 8 0M9 9v.5M15 9v.5",
  home: "M4 20V10l8-7 8 7v10h-5v-6H9v6z",
  shield: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5zM8.5 12l2.5 2.5 4.5-5",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  first: "M6 5v14M18 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 5v14M6 6l6 6-6 6",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18M12 9a3 3 0 100 6 3 3 0 000-6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  maze: "M9 4h11v16h-1M15 20H4V4h1M9 9v6h6M15 4v6",
  bot: "M5 9h14v11H5zM12 9V4M9.5 14v1M14.5 14v1M2 13v3M22 13v3",
  person: "M12 3a4 4 0 100 8 4 4 0 000-8M4 21q0-6 8-6t8 6",
  graph: "M3 7l6 7 4-4 8 8M3 21h18",
  ranks: "M9 20V6h6v14M3 20v-8h6M15 15h6v5H3",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
