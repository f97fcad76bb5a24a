import { expect, test } from "vitest";
import { DepthList } from "./depth-list.ts";

test("things come out from the back to the front, and otherwise as they went in", () => {
  const list = new DepthList();
  list.begin(100);
  list.add({}, -1, -1, 50);
  list.begin(100);
  const things = Array.from({ length: 3000 }, (_, x) => ({
    x,
    depth: (x * 37) % 101,
  }));
  for (const { x, depth } of things) {
    list.add({}, x, 0, depth);
  }
  const drawn = [];
  list.forEach((_cell, x) => drawn.push(x));
  expect(drawn).toEqual(
    things.toSorted((a, b) => a.depth - b.depth).map(({ x }) => x),
  );
});
