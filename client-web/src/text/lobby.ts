import { count } from "./grammar";

export const lobby = {
  title: "Room code",
  invite: "Give a friend the code, or send this link.",
  link: "Invite link",
  players: "Players",
  emptySeat: "Waiting for an opponent…",
  ready: "Ready",
  notReady: "Not ready",
  beReady: "I’m ready",
  waiting: "Waiting for your opponent…",
  watching: "You are watching. The game starts when the players are ready.",
  clock: (seconds: number): string =>
    `${count(seconds, "second")} a move. A coin flip decides who goes first.`,
} as const;
