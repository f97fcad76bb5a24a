import { expect, test } from "vitest";
import { excerptOf } from "./excerpt.ts";

test.each([
  ["  north: café_2 # here", 10, "  north: [café_2] # here"],
  ["exits: { north", 8, "exits: [{] north"],
  ["\tname: Cell", 1, "[\t]name: Cell"],
  ["name:", 6, "name:[ ]"],
])("%j is marked at column %i", (source, column, expected) => {
  const { before, marked, after } = excerptOf(source, column);
  expect(`${before}[${marked}]${after}`).toBe(expected);
});
