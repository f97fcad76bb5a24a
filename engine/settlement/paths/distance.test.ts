import { expect, test } from "vitest";
import { costOf } from "./distance.ts";

test("the costs rank any two paths on the largest map as their true lengths do", () => {
  const misranked = [];
  for (let diagonals = 1; diagonals <= 1024 * 1024; diagonals++) {
    // Whole squares, so that the truth owes nothing to rounding.
    const straights = Math.round(diagonals * Math.SQRT2);
    const truth = Math.sign(2 * diagonals * diagonals - straights * straights);
    const costed = costOf(diagonals, 0) - costOf(0, straights);
    if (Math.sign(costed) !== truth) misranked.push(diagonals);
  }
  expect(misranked).toEqual([]);
});
