import { expect, test } from "vitest";
import { box, directNeeds, layOut } from "./layout.ts";

test("an arrow that a longer way implies is left out", () => {
  const puzzles = [[], [0], [1], [], [0, 2, 3, 3]].map((needs) => ({ needs }));
  expect(directNeeds(puzzles)).toEqual([[], [0], [1], [], [2, 3]]);
});

test.each([
  ["a chain", "y", (index) => (index === 0 ? [] : [index - 1])],
  ["many locks", "x", (index) => (index % 2 === 0 ? [] : [index - 1])],
])("%s is laid out along %s, with no box on another", (_, axis, needsOf) => {
  const { places, arrows } = layOut(
    Array.from({ length: 40 }, (_, index) => needsOf(index)),
  );
  for (const { from, to } of arrows) {
    expect(places[from][axis]).toBeLessThan(places[to][axis]);
  }
  const touching = (a, b) =>
    Math.abs(a.x - b.x) < box.width && Math.abs(a.y - b.y) < box.height;
  expect(
    places.filter((a) => places.some((b) => a !== b && touching(a, b))),
  ).toEqual([]);
});
