import { count, isolated } from "./grammar";

export const lobby = {
  title: "Room code",
  tab: (code: string, players: number): string => `${count(players, "player")} in room ${code}`,
  called: "Your opponent is ready",
  link: "Invite link",
  players: "Players",
  emptySeat: "Waiting for an opponent…",
  ready: "Ready",
  notReady: "Not ready",
  beReady: "I’m ready",
  waiting: "Waiting for your opponent…",
  watching: "You are watching. The game starts when the players are ready.",
  full: "This room is full, so you are watching.",
  takeSeat: "Take the free seat",
  rename: "Change your name",
  remove: (name: string): string => `Remove ${isolated(name)}`,
  removeTitle: "Remove this player?",
  removeDetail: (name: string): string => `${isolated(name)} will not be able to come back.`,
  confirmRemove: "Yes, remove",
  leave: "Leave the room",
  clock: "Time for each move",
  duration: (seconds: number): string =>
    seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second"),
} as const;
