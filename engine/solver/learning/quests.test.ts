import { expect, test } from "vitest";
import { Typist } from "../findings/typist.ts";
import { locksGame } from "../trials/locks.ts";
import { packFrom } from "../trials/written-pack.ts";
import { learn } from "./learn.ts";

test.each([
  ["objectives", 2],
  ["events", 25],
])("a quest with 24 %s is learnt, a few values to a cell", (style, most) => {
  const pack = packFrom(locksGame({ rooms: 50, locks: 24, seed: 1, style }));
  const { model } = learn(
    pack,
    new Typist(pack, 0).features.rules.state.save(),
  );
  const sizes = (wanted) =>
    model.variables
      .filter(({ table }) => table === wanted)
      .map(({ values }) => values.length);
  expect(sizes("quest")).toEqual([2]);
  expect(Math.max(...sizes("objective"))).toBe(most);
});
