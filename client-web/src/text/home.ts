export const home = {
  title: "Race through a maze you cannot see.",
  pitch: "Two players, 32 hidden walls, and only one way to find them.",
  create: "Start a duel",
  codeLabel: "Have a room code?",
  codeHint: "Code or link",
  join: "Join",
  badCode: "A room code has six letters and digits, like KT7 9WD.",
  picture: "A duel under way, with a few walls found and a few corridors explored.",
  rules: [
    ["Plan three steps", "Take turns heading for your flag in the far corner."],
    ["A wall sends you home", "It then stays on the board for both of you to see."],
    ["Pick your moment", "Twice a game, a Double Chance makes a move six steps."],
  ],
} as const;
