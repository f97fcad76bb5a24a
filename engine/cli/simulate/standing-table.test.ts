import { expect, test } from "vitest";
import { standingTable } from "./standing-table.ts";

test.each([
  [null, "afloat", "ended in “afloat”"],
  [1, null, "seat 1 has won"],
  [0, "afloat", "seat 0 has won, ended in “afloat”"],
])("winner %s and ending %s head the table", (winner, ending, outcome) => {
  const standing = { tick: 9, hash: "ab", winner, players: [] };
  expect(standingTable(standing, ending).split("\n")[0]).toBe(
    `Tick 9, hash ab, ${outcome}`,
  );
});
