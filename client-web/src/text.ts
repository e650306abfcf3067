import type { Cell, Reason, Step } from "./protocol";

/** Keeps a right-to-left name from reordering the sentence around it. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

const place = ([row, column]: Cell): string => `row ${row + 1}, column ${column + 1}`;

/** The subject of a sentence: a name, or null for the reader. */
export type Who = string | null;

const subject = (who: Who): string => (who === null ? "You" : isolated(who));

/** Every word that the page shows, apart from the server's own refusals. */
export const text = {
  app: {
    name: "Memory Maze",
    home: "Go to the home page",
    loading: "Loading…",
    loadFailed: "This page did not load",
    retry: "Try again",
    unreachable: "The server is not answering. Check your connection and try again.",
    notFound: "You hit a wall",
    notFoundDetail: "There is no page at this address.",
  },

  home: {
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
  },

  room: {
    refused: "You cannot join this room",
    reconnecting: "Connection lost. Reconnecting…",
    connecting: "Waiting for the server",
    connectingDetail: "It is not answering yet. This page will keep trying.",
    deletedPlayer: "Anonymous",
    you: "you",
    opponent: "Your opponent",
    away: "Away",
  },

  lobby: {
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
  },

  game: {
    title: "Game",
    yourTurn: "Your turn",
    turnOf: (name: string): string => `${isolated(name)} is planning`,
    waiting: "Waiting for the others",
    coinFlip: (who: Who): string => `${subject(who)} won the coin flip.`,
    walked: (who: Who, steps: number): string =>
      `${subject(who)} walked ${count(steps, "step")} safely.`,
    hitWall: (who: Who): string => `${subject(who)} hit a wall and went home.`,
    timedOut: (who: Who): string => `${subject(who)} ran out of time.`,
    interrupted: "The server was interrupted; the clock restarts.",
    clock: "Time left",
    doubleChances: (left: number): string => `${count(left, "Double Chance")} left`,
    wallsFound: (found: number, all: number): string => `${found} of ${all} walls found`,
    board: "The maze.",
    pawnAt: (name: string, at: Cell, goal: Cell): string =>
      `${isolated(name)} is at ${place(at)}, heading for ${place(goal)}.`,
    moves: "Moves",
    noTime: "Out of time",
    wall: "wall",
    resign: "Resign",
    confirmResign: "Yes, resign",
    keepPlaying: "Keep playing",
    claim: "Claim the win",
    claimIn: (seconds: number): string => `You can claim the win in ${seconds} s`,
  },

  plan: {
    label: "Your plan",
    board: "Plan with the arrow keys, and walk with Enter",
    steps: { up: "up", down: "down", left: "left", right: "right" } satisfies Record<Step, string>,
    doubleChance: "Double Chance",
    undo: "Undo a step",
    walk: "Walk",
    more: (steps: number): string => `Pick ${count(steps, "square")}`,
    wait: "Not your turn",
    keys: [
      ["← ↑ ↓ →", "plan"],
      ["Enter", "walk"],
      ["⌫", "undo"],
      ["2", "Double Chance"],
    ],
  },

  result: {
    won: (who: Who): string => (who === null ? "You win!" : `${isolated(who)} wins`),
    noWinner: "Game over",
    reason: (reason: Reason, winner: Who, loser: Who): string =>
      ({
        goal: `${subject(winner)} reached the flag.`,
        resigned: `${subject(loser)} resigned.`,
        left: `${subject(loser)} left the game.`,
        abandoned: "The game was abandoned.",
        time_limit: "Time ran out.",
      })[reason],
    shortestRoute: (steps: number): string => `The shortest route was ${steps} steps.`,
    found: (walls: number): string => `${walls} found`,
    unfound: (walls: number): string => `${walls} never found`,
  },
} as const;
