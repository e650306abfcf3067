export const guide = {
  title: "How to play",
  rules: {
    goal: {
      title: "Reach your flag first",
      detail: "It is in the far corner, behind 32 walls that nobody can see.",
      picture: "Two pawns in the bottom corners, each with a flag in the opposite corner.",
    },
    move: {
      title: "Plan three steps",
      detail: "On your turn, pick three squares, one next to another, then walk them.",
      picture: "Three numbered steps lead away from a pawn.",
    },
    wall: {
      title: "A wall sends you home",
      detail: "You start again, but that wall now shows for both of you.",
      picture: "A walk ends at a wall, and the pawn is back at its start.",
    },
    doubleChance: {
      title: "Pick your moment",
      detail: "Twice a game, a Double Chance makes a move six steps.",
      picture: "Six steps follow a lit corridor to the flag.",
    },
  },
  tips: {
    title: "Tips for winning",
    points: [
      [
        "Gamble while it is cheap.",
        "A wall beside your start costs one move. A wall beside your flag costs the whole trip.",
      ],
      [
        "Let your opponent scout.",
        "Whatever they bump into or pass through is yours to use, so a detour along their trail may beat a short cut through the dark.",
      ],
      [
        "Double on lit corridors.",
        "There a Double Chance is a free extra move. In the dark it mostly finds a wall.",
      ],
      [
        "Bounce to stay safe.",
        "One step out and one step back use up two steps, and test nothing that you did not choose.",
      ],
      [
        "Keep count.",
        "The maze never has more than 32 walls, so each one found improves the odds everywhere else.",
      ],
    ],
  },
  details: {
    title: "The small print",
    points: [
      [
        "Steps",
        "go up, down, left or right on a 7 × 7 board. You may turn back, and share a square. Landing on your flag wins at once, even with steps to spare.",
      ],
      ["The clock", "allows 45 seconds a move unless the host changes it. Run out, and you pass."],
      [
        "The maze",
        "is even: every square can be reached, and both shortest routes are the same length, 14 steps or more. A coin flip decides who starts.",
      ],
      [
        "The reveal",
        "shows every wall at the end, and your browser checks that none moved during the game.",
      ],
    ],
  },
} as const;
