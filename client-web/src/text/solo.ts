import type { Score } from "../protocol";
import { count, subject, type Who } from "./grammar";

const score = ({ moves, walls_hit }: Score): string =>
  `${count(moves, "move")}, ${count(walls_hit, "wall")}`;

export const solo = {
  badLink: "This link names no maze",
  moves: (n: number): string => (n === 1 ? "move" : "moves"),
  walls: (n: number): string => (n === 1 ? "wall" : "walls"),
  score,
  findTheFlag: "Find a way to the flag.",
  escaped: (who: Who, moves: number): string =>
    `${subject(who)} escaped in ${count(moves, "move")}`,
  wallsHit: (walls: number): string => `${count(walls, "wall")} hit on the way.`,
  gaveUp: (who: Who): string => `${subject(who)} gave up`,
  giveUp: "Give up",
  confirmGiveUp: "Yes, give up",
  best: (best: Score): string => `Your best here: ${score(best)}.`,
  par: (par: Score): string => `Par, by the hard bot: ${count(par.moves, "move")}.`,
  newMaze: "New maze",
  tryAgain: "Try again",
  practise: "Practise this maze",
  dayScores: "See the day’s scores",
  seed: "Seed",
  seedOrShare: "Share, or type a seed",
  seedTitle: "Choose a maze",
  seedLabel: "Any word or phrase is a seed, and always gives the same maze",
  play: "Play",
  random: "Take a random maze",
  share: "Send a friend to this maze",
} as const;
