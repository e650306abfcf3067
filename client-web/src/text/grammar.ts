import type { Cell } from "../protocol";

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const place = ([row, column]: Cell): string => `row ${row + 1}, column ${column + 1}`;

/** The subject of a sentence: a name, or null for the reader. */
export type Who = string | null;

export const subject = (who: Who): string => (who === null ? "You" : isolated(who));
