import { expect, test } from "vitest";
import { excerptOf } from "./excerpt.ts";

test.each([
  ["  north: café_2 # here", 10, "  north: [café_2] # here"],
  ["exits: { north", 8, "exits: [{] north"],
  ["\tname: Cell", 1, "[\t]name: Cell"],
  ["name:", 6, "name:[ ]"],
  ["", 1, "[ ]"],
])("%j is marked at column %i", (source, column, expected) => {
  const { before, marked, after } = excerptOf(source, column);
  expect(`${before}[${marked}]${after}`).toBe(expected);
});

test("a long line is cut on both sides of the mark", () => {
  const filler = ". ".repeat(5000);
  expect(excerptOf(`${filler}fault${filler}`, filler.length + 1)).toEqual({
    before: `…${filler.slice(-60)}`,
    marked: "fault",
    after: `${filler.slice(0, 60)}…`,
  });
});
