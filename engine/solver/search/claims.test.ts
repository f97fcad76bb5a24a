import { expect, test } from "vitest";
import { Budget, withinBudget } from "../model/budget.ts";
import { Claims } from "./claims.ts";

function settlesChain(length: number) {
  const claims = new Claims(
    ([[link]]) => link === length || claims.leanOn([[link + 1, 0, 1]]),
    new Budget(10_000),
  );
  claims.add(() => claims.leanOn([[1, 0, 1]]));
  return withinBudget(() => {
    claims.settle();
    return true;
  });
}

test("it gives up on a long chain of claims, although each is checked at no cost", () => {
  expect(settlesChain(20)).toBe(true);
  expect(settlesChain(1000)).toBeUndefined();
});
