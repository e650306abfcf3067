import type { Standing } from "../protocol";
import { count } from "./grammar";

export const race = {
  introTitle: "One maze, every racer alone in it",
  intro:
    "Plan three steps at a time, as fast as you like. A wall sends you back to the start, and only you see it. The fewest moves to the flag wins.",
  timeLimit: "Time limit",
  seed: "Seed",
  seedHint: "Optional; a secret one if empty",
  seedChosen: "Already chosen for this room",
  needsRacers: "Waiting for racers…",
  start: (racers: number): string => `Start with ${racers} racers`,
  waitingForHost: (racers: number): string =>
    `${count(racers, "racer")} here. The host starts the race.`,
  knownMaze: "Known maze: its seed was typed.",
  known: "Known maze",
  standings: "Standings",
  states: { finished: "Finished", resigned: "Gave up", late: "Did not finish", racing: "Racing" },
  progress: (all: Standing[]): string =>
    `${all.filter(({ finished }) => finished).length} of ${all.length} finished.`,
  place: (rank: number, of: number): string => `You placed ${rank} of ${of}.`,
  stillRacing: "The maze is shown when everyone is done.",
  nobody: "Nobody escaped",
  again: "Race again",
  hostDecides: "Stay for the next race, if the host starts one.",
} as const;
