import type { PastTurn } from "../protocol";

const list = new Intl.ListFormat("en");

export const link = {
  outage: {
    lost: "Connection lost. Reconnecting…",
    restarting: "The server is restarting. Your game is saved. Reconnecting…",
  },
  blocked:
    "The server answers, but something blocks its WebSocket. If you host it, have your proxy pass on the Upgrade and Connection headers.",
  missed: (all: PastTurn[], lost: PastTurn[]): string => {
    const [first, last] = [all[0]?.turn, all.at(-1)?.turn];
    const passed = first === last ? `Turn ${first}` : `Turns ${first} to ${last}`;
    const numbers = list.format(lost.map(({ turn }) => String(turn)));
    const yours = ` You missed ${lost.length === 1 ? "turn" : "turns"} ${numbers}.`;
    return `${passed} passed while you were away.${lost.length ? yours : ""}`;
  },
  dismiss: "OK",
} as const;
