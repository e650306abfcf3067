export const room = {
  refused: "You cannot join this room",

  connecting: "Waiting for the server",
  connectingDetail: "It is not answering yet. This page will keep trying.",
  deletedPlayer: "Anonymous",
  yourName: "Your name",
  save: "Save",
  you: "you",
  opponent: "Your opponent",
  away: "Away",
} as const;
