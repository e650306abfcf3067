export const home = {
  title: "Race through a maze you cannot see.",
  pitch: "Two players, 32 hidden walls, and only one way to find them.",
  create: "Start a duel",
  resume: "Back to your game",
  otherModes: "More ways to play",
  modes: {
    practice: ["Practice", "Alone, with no clock"],
    daily: ["Daily maze", "One try that counts"],
    race: ["Race", "Up to 100 players"],
    classic: ["Classic maze", "Walls you can see"],
  },
  codeLabel: "Have a room code?",
  codeHint: "Code or link",
  join: "Join",
  badCode: "A room code has six letters and digits, like KT7\u00a09WD.",
  picture: "A duel under way, with a few walls found and a few corridors explored.",
} as const;
