export const home = {
  title: "Race through a maze you cannot see.",
  pitch: "Two players, 32 hidden walls, and only one way to find them.",
  create: "Start a duel",
  codeLabel: "Have a room code?",
  codeHint: "Code or link",
  join: "Join",
  badCode: "A room code has six letters and digits, like KT7 9WD.",
  picture: "A duel under way, with a few walls found and a few corridors explored.",
} as const;
