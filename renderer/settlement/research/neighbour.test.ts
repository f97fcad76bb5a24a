import { expect, test } from "vitest";
import { inLayers } from "../../diagram/layers.ts";
import { neighbour } from "./neighbour.ts";

test("the arrow keys reach every box from every other", () => {
  const needs = [[], [0], [0], [], [1, 3], [], [5], [5], [2], [4, 8], []];
  const { places } = inLayers(needs, { width: 200, height: 50 }, "LR");
  for (const start of needs.keys()) {
    const reached = new Set([start]);
    for (const from of reached) {
      for (const way of ["Left", "Right", "Up", "Down"]) {
        reached.add(neighbour(places, from, `Arrow${way}`));
      }
    }
    expect(reached).toEqual(new Set(needs.keys()));
  }
  expect(neighbour(places, 0, "Tab")).toBeUndefined();
});
