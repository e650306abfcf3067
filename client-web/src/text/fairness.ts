export const fairness = {
  verified: {
    mark: "Fair game, verified by this page",
    title: "This game was fair",
    detail:
      "The server sealed the maze and the coin flip with a fingerprint. This browser kept it during play, and has now checked the reveal against it.",
  },
  consistent: {
    mark: "Record checked by this page",
    title: "This record adds up",
    detail:
      "This browser holds no fingerprint from while the game was on, so it could check only that the server’s record agrees with itself.",
  },
  mismatch: {
    mark: "This game failed the fairness check",
    title: "Do not trust this result",
    detail:
      "The reveal does not match the game. The server is faulty or dishonest, or something changed its messages on the way. Tell whoever runs it.",
  },
  passed: {
    commitment: "The maze and the coin flip match the fingerprint.",
    maze: "The maze is legal: 32 walls, every square reachable, and equal routes of 14 steps or more.",
    moves: "Every move fits this maze.",
  },
  failed: {
    commitment: "The maze or the coin flip is not the one that was sealed.",
    maze: "The maze breaks the rules.",
    moves: "A move does not fit this maze, or was changed afterwards.",
  },
  promised: "Fingerprint given (SHA-256)",
  revealed: "Fingerprint of the reveal",
} as const;
