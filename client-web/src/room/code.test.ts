import { expect, test } from "vitest";
import { readCode } from "./code";

test.each([
  "KT79WD",
  " kt7 9wd\n",
  "KT7-9WD",
  "kt7–9wd",
  "ＫＴ７９ＷＤ",
  "\u200bKT79WD\u200e",
  "http://192.168.1.4:8080/r/KT79WD",
  "https://example.org/r/maze/r/kt79wd/?watch",
  "Join me: https://example.org/r/KT79WD.",
])("reads %j", (typed) => expect(readCode(typed)).toBe("KT79WD"));

test.each(["", "KT79W", "KT79WDX", "../../", "https://example.org/"])("refuses %j", (typed) =>
  expect(readCode(typed)).toBeNull(),
);
