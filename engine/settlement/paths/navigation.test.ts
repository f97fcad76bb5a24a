import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Navigation } from "./navigation.ts";
import { lengthsFrom } from "./test-dijkstra.ts";
import { walk } from "./test-walk.ts";

function drawn(...rows: string[]) {
  const tiles = rows.join("");
  return new Navigation(
    rows[0].length,
    rows.length,
    (tile) => tiles[tile] === "#",
  );
}

describe("a path", () => {
  test("lists its corners from the goal back", () => {
    expect(drawn("....", "....").findPath(0, 7)).toEqual([7, 5]);
  });

  test("cuts no corner", () => {
    expect(drawn(".#", "..").findPath(0, 3)).toEqual([3, 2]);
    expect(drawn(".#", "#.").findPath(0, 3)).toBeNull();
  });

  test("has no corner where it passes a wall's end without turning", () => {
    expect(drawn(".....", ".#.#.").findPath(0, 4)).toEqual([4]);
  });

  test("does not wrap round the map's edge", () => {
    expect(drawn(".#.", ".#.").findPath(2, 3)).toBeNull();
  });

  test("to where one stands is empty", () => {
    expect(drawn(".").findPath(0, 0)).toEqual([]);
  });

  test("that cannot exist takes no search", () => {
    const navigation = drawn("..#..");
    for (const [from, to] of [
      [0, 4],
      [0, 2],
      [2, 0],
      [0, 5],
      [-1, 0],
      [-1, 5],
    ]) {
      expect(navigation.findPath(from, to)).toBeNull();
    }
    expect(navigation.work).toBe(0);
    navigation.findPath(0, 1);
    expect(navigation.work).toBeGreaterThan(0);
  });

  test("winds through the whole of the largest map", () => {
    const side = 1024;
    const navigation = new Navigation(side, side, (tile) => {
      const y = Math.floor(tile / side);
      return y % 2 === 1 && tile % side !== (y % 4 === 1 ? side - 1 : 0);
    });
    const goal = side * (side - 1);
    expect(walk(navigation, 0, goal, navigation.findPath(0, goal))).toBe(
      (side / 2) * (side + 1) - 1,
    );
  });
});

test("nothing outside the map is open or can be changed", () => {
  const navigation = drawn("..", "..");
  for (const tile of [-1, 4, 0.5, NaN]) {
    expect(navigation.isOpen(tile)).toBe(false);
    expect(navigation.region(tile)).toBe(0);
    expect(() => navigation.setBlocked(tile, false)).toThrow("not on the map");
  }
});

test.each([0, 1.5, -1])("a side of %d tiles is refused", (side) => {
  expect(() => new Navigation(side, 1, () => false)).toThrow("A map cannot be");
});

describe("on random maps that change", () => {
  const side = fc.oneof(
    { weight: 1, arbitrary: fc.constant(1) },
    { weight: 6, arbitrary: fc.noBias(fc.integer({ min: 2, max: 37 })) },
  );
  const histories = fc
    .tuple(side, side, fc.constantFrom(0, 3, 10, 25, 40, 60))
    .chain(([width, height, percentBlocked]) => {
      const size = width * height;
      const tile = fc.noBias(fc.nat(size - 1));
      const blocked = fc
        .noBias(fc.nat(99))
        .map((roll) => roll < percentBlocked);
      const change = fc.record({
        first: tile,
        length: fc.constantFrom(1, 1, 3, 40),
        step: fc.constantFrom(1, width, width + 1),
        blocked: fc.boolean(),
      });
      return fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        tiles: fc.array(blocked, { minLength: size, maxLength: size }),
        turns: fc.array(
          fc.record({
            change,
            from: tile,
            goals: fc.array(tile, { minLength: 8, maxLength: 8 }),
          }),
          { minLength: 6, maxLength: 12 },
        ),
      });
    });

  /** Runs `check` after each wall that is built or breached. */
  function afterEveryChange(check) {
    const property = fc.property(histories, ({ width, height, ...history }) => {
      const tiles = [...history.tiles];
      const ground = { width, height, isOpen: (tile) => tiles[tile] === false };
      const load = () => new Navigation(width, height, (tile) => tiles[tile]);
      const navigation = load();
      for (const { change, from, goals } of history.turns) {
        const { first, length, step, blocked } = change;
        const end = Math.min(tiles.length, first + length * step);
        for (let tile = first; tile < end; tile += step) {
          tiles[tile] = blocked;
          navigation.setBlocked(tile, blocked);
        }
        const others = goals.filter((goal) => goal !== from);
        check({ navigation, ground, load, from, goals: others });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
  }

  test("paths are legal and as short as Dijkstra's", () => {
    afterEveryChange(({ navigation, ground, from, goals }) => {
      const lengths = lengthsFrom(ground, from);
      for (const to of goals) {
        const corners = navigation.findPath(from, to);
        const length = corners ? walk(ground, from, to, corners) : Infinity;
        expect(length).toBeCloseTo(lengths[to], 9);
      }
    });
  });

  test("a region is exactly what can be reached", () => {
    afterEveryChange(({ navigation, ground }) => {
      const tiles = [...Array(ground.width * ground.height).keys()];
      const regions = tiles.map((tile) => navigation.region(tile));
      expect(
        tiles.filter((tile) => !regions[tile] === ground.isOpen(tile)),
      ).toEqual([]);
      for (const region of new Set(regions.filter(Boolean))) {
        const lengths = lengthsFrom(ground, regions.indexOf(region));
        const wrong = tiles.filter(
          (tile) => (regions[tile] === region) !== lengths[tile] < Infinity,
        );
        expect(wrong).toEqual([]);
      }
    });
  });

  test("paths and work are those of a map that was just loaded", () => {
    afterEveryChange(({ navigation, load, from, goals }) => {
      for (const to of goals.slice(0, 3)) {
        const loaded = load();
        const before = navigation.work;
        expect(navigation.findPath(from, to)).toEqual(
          loaded.findPath(from, to),
        );
        expect(navigation.work - before).toBe(loaded.work);
      }
    });
  });
});
