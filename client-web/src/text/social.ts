import type { Reaction } from "../protocol";

export const social = {
  title: "React and share",
  watching: (spectators: number): string => `${spectators} watching`,
  watchLink: "Watch-only link",
  mute: "Mute reactions",
  reactions: {
    good_luck: "Good luck!",
    nice: "Nice!",
    ouch: "Ouch!",
    wow: "Wow!",
    good_game: "Good game!",
  } satisfies Record<Reaction, string>,
} as const;
