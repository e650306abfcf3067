import type { ErrorCode } from "../protocol";

export const room = {
  refused: "You cannot join this room",
  refusedFor: {
    room_not_found: "No such room",
    room_full: "This room is full",
    removed: "You were removed",
  } as Partial<Record<ErrorCode, string>>,
  late: {
    playing: "This room’s game has begun, so you are watching.",
    ended: "This room’s game is over.",
  },
  connecting: "Waiting for the server",
  connectingDetail: "It is not answering yet. This page will keep trying.",
  deletedPlayer: "Anonymous",
  yourName: "Your name",
  save: "Save",
  you: "you",
  opponent: "Your opponent",
  bot: "Bot",
  theBot: "The bot",
  away: "Away",
} as const;
