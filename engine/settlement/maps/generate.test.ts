import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hash } from "../../rules/hash.ts";
import type { Landscape } from "../schema.ts";
import { generateMap } from "./generate.ts";
import type { MapPlan, Tile } from "./plan.ts";

const content = {
  terrain: [
    { id: "water", blocked: true },
    { id: "grass" },
    { id: "marsh", unbuildable: true },
    { id: "meadow" },
  ],
  deposits: [{ id: "gold" }, { id: "tree" }, { id: "rock" }],
};
const [water, marsh, meadow] = [0, 2, 3];
const [gold, tree, rock] = [1, 2, 3];

function landscape(
  width: number,
  height: number,
  lakes = 10,
  woods = 15,
  trees = 40,
): Landscape {
  return {
    width,
    height,
    ground: "grass",
    terrain: [
      { terrain: "meadow", share: 12 },
      { terrain: "water", share: lakes },
      { terrain: "marsh", share: 4 },
    ],
    deposits: [
      { deposit: "tree", share: woods, nearStart: trees },
      { deposit: "rock", share: 1.5, nearStart: 8 },
      { deposit: "gold", share: 0.5, nearStart: 3 },
    ],
  };
}

const seats = fc.integer({ min: 1, max: 8 });
const side = fc.oneof(
  fc.integer({ min: 16, max: 32 }),
  fc.integer({ min: 16, max: 130 }),
);
const share = fc.integer({ min: 0, max: 60 });

/** Any size and any crowding. */
const anyMap = fc
  .tuple(
    side,
    side,
    share,
    share,
    fc.integer({ min: 0, max: 200 }),
    seats,
    fc.nat(),
  )
  .map(([width, height, lakes, woods, trees, count, seed]) =>
    generateMap(
      landscape(width, height, lakes, woods, trees),
      content,
      count,
      seed,
    ),
  );

/** Large enough for every seat to have all that it should. */
const roomyMap = fc
  .tuple(
    fc.integer({ min: 140, max: 170 }),
    fc.integer({ min: 140, max: 170 }),
    seats,
    fc.nat(),
  )
  .map(([width, height, count, seed]) =>
    generateMap(landscape(width, height), content, count, seed),
  );

function always(
  maps: fc.Arbitrary<MapPlan>,
  numRuns: number,
  check: (map: MapPlan) => void,
) {
  fc.assert(fc.property(maps, check), { seed: 5, numRuns, endOnFailure: true });
}

const at = (map: MapPlan, { x, y }: Tile) =>
  x < 0 || y < 0 || x >= map.width || y >= map.height ? -1 : y * map.width + x;
const tileAt = (map: MapPlan, index: number) => ({
  x: index % map.width,
  y: Math.floor(index / map.width),
});
const distance = (from: Tile, to: Tile) =>
  Math.hypot(from.x - to.x, from.y - to.y);
const isOpen = (map: MapPlan, tile: Tile) =>
  map.deposits[at(map, tile)] === 0 && map.terrain[at(map, tile)] !== water;
const isBuildable = (map: MapPlan, tile: Tile) =>
  isOpen(map, tile) && map.terrain[at(map, tile)] !== marsh;

function around(middle: Tile, radius: number) {
  const tiles = [];
  for (let y = middle.y - radius; y <= middle.y + radius; y++) {
    for (let x = middle.x - radius; x <= middle.x + radius; x++) {
      tiles.push({ x, y });
    }
  }
  return tiles.filter((tile) => distance(tile, middle) < radius + 0.5);
}

const sides = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const corners = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** Without corner cutting, eight neighbours reach just what four do. */
function flood(
  map: MapPlan,
  from: Tile,
  passes: (tile: Tile) => boolean,
  steps = sides,
) {
  const reached = new Set([at(map, from)]);
  for (const index of reached) {
    const { x, y } = tileAt(map, index);
    for (const [across, down] of steps) {
      const next = { x: x + across, y: y + down };
      if (at(map, next) >= 0 && !reached.has(at(map, next)) && passes(next)) {
        reached.add(at(map, next));
      }
    }
  }
  return reached;
}

function clusterAt(map: MapPlan, tile: Tile) {
  const kind = map.deposits[at(map, tile)];
  return flood(map, tile, (next) => map.deposits[at(map, next)] === kind, [
    ...sides,
    ...corners,
  ]);
}

const depositsNear = (map: MapPlan, start: Tile, radius: number) =>
  around(start, radius)
    .filter((tile) => map.deposits[at(map, tile)] > 0)
    .map(
      (tile) =>
        `${map.deposits[at(map, tile)]} at ${distance(tile, start).toFixed(3)}`,
    )
    .sort();

const spacing = ({ starts }: MapPlan) =>
  Math.min(
    ...starts.flatMap((start, index) =>
      starts.slice(0, index).map((other) => distance(start, other)),
    ),
  );

describe("on any map", () => {
  test("something two tiles wide can go from any start to any other", () => {
    always(anyMap, 150, (map) => {
      const reached = flood(map, map.starts[0], ({ x, y }) =>
        [x, x + 1].every(
          (column) =>
            isOpen(map, { x: column, y }) &&
            isOpen(map, { x: column, y: y + 1 }),
        ),
      );
      expect(
        map.starts.filter((start) => !reached.has(at(map, start))),
      ).toEqual([]);
    });
  });

  test("every start has room to build, and the same deposits at the same distances", () => {
    always(anyMap, 100, (map) => {
      const radius = Math.min(
        13,
        Math.floor(spacing(map) / 2) - 1,
        ...map.starts.flatMap(({ x, y }) => [
          x,
          y,
          map.width - 1 - x,
          map.height - 1 - y,
        ]),
      );
      for (const start of map.starts) {
        expect(around(start, 1).every((tile) => isBuildable(map, tile))).toBe(
          true,
        );
        expect(depositsNear(map, start, radius)).toEqual(
          depositsNear(map, map.starts[0], radius),
        );
      }
    });
  });

  test("no deposit is on blocked terrain", () => {
    always(anyMap, 60, (map) => {
      expect(
        Array.from(map.deposits).some(
          (deposit, index) => deposit > 0 && map.terrain[index] === water,
        ),
      ).toBe(false);
    });
  });
});

describe("on a roomy map", () => {
  test("each start has a full clearing, and a cluster of each kind that it can walk to", () => {
    always(roomyMap, 15, (map) => {
      for (const start of map.starts) {
        expect(around(start, 7).every((tile) => isBuildable(map, tile))).toBe(
          true,
        );
        const walk = flood(
          map,
          start,
          (tile) => isOpen(map, tile) && distance(tile, start) < 14,
        );
        for (const [kind, count] of [
          [tree, 40],
          [rock, 8],
          [gold, 3],
        ]) {
          const tiles = around(start, 13).filter(
            (tile) => map.deposits[at(map, tile)] === kind,
          );
          expect(tiles).toHaveLength(count);
          expect(clusterAt(map, tiles[0]).size).toBe(count);
          expect(
            tiles.some(({ x, y }) =>
              sides.some(([across, down]) =>
                walk.has(at(map, { x: x + across, y: y + down })),
              ),
            ),
          ).toBe(true);
        }
      }
    });
  });

  test("starts are far apart, with like room and equal gold", () => {
    always(roomyMap, 15, (map) => {
      expect(spacing(map)).toBeGreaterThan(
        (0.6 * Math.min(map.width, map.height)) / Math.sqrt(map.starts.length),
      );
      const room = map.starts.map(
        (start) =>
          around(start, 22).filter((tile) => isBuildable(map, tile)).length,
      );
      expect(Math.min(...room)).toBeGreaterThan(0.85 * Math.max(...room));
      const owned = map.starts.map(() => 0);
      Array.from(map.deposits).forEach((deposit, index) => {
        if (deposit === gold) {
          const distances = map.starts.map((start) =>
            distance(start, tileAt(map, index)),
          );
          owned[distances.indexOf(Math.min(...distances))]++;
        }
      });
      expect(Math.max(...owned)).toBe(Math.min(...owned));
    });
  });

  test("everything is within a sixth of its share", () => {
    always(roomyMap, 15, (map) => {
      for (const [layer, kind, wanted] of [
        [map.terrain, meadow, 12],
        [map.terrain, water, 10],
        [map.terrain, marsh, 4],
        [map.deposits, tree, 15],
        [map.deposits, rock, 1.5],
        [map.deposits, gold, 0.5],
      ]) {
        const found =
          (100 * layer.filter((one) => one === kind).length) / layer.length;
        expect(Math.abs(found / wanted - 1)).toBeLessThan(1 / 6);
      }
    });
  });

  test("no tile stands alone, and scarce deposits come in small clusters", () => {
    always(roomyMap, 10, (map) => {
      const tiles = Array.from(map.terrain, (_, index) => tileAt(map, index));
      const isAlone = (layer: ArrayLike<number>, { x, y }: Tile) =>
        sides.every(
          ([across, down]) =>
            layer[at(map, { x: x + across, y: y + down })] !==
            layer[at(map, { x, y })],
        );
      expect(tiles.filter((tile) => isAlone(map.terrain, tile))).toEqual([]);
      expect(
        tiles.filter(
          (tile) =>
            map.deposits[at(map, tile)] > 0 && isAlone(map.deposits, tile),
        ),
      ).toEqual([]);
      const sizes = tiles
        .filter((tile) => map.deposits[at(map, tile)] === rock)
        .map((tile) => clusterAt(map, tile).size);
      expect(Math.max(...sizes)).toBeLessThan(10);
    });
  });
});

test.each([
  [16, 16],
  [16, 1024],
  [1024, 16],
  [1024, 1024],
])("eight seats are joined on %i by %i", (width, height) => {
  const map = generateMap(landscape(width, height), content, 8, 1);
  const reached = flood(map, map.starts[0], (tile) => isOpen(map, tile));
  expect(
    new Set(
      map.starts
        .map((start) => at(map, start))
        .filter((index) => reached.has(index)),
    ).size,
  ).toBe(8);
});

test("any number of seats fits on the smallest maps", () => {
  for (let width = 16; width <= 20; width++) {
    for (let height = 16; height <= 20; height++) {
      for (let count = 1; count <= 8; count++) {
        const map = generateMap(landscape(width, height), content, count, 1);
        expect(map.starts.filter((start) => isOpen(map, start))).toHaveLength(
          count,
        );
      }
    }
  }
});

test("a landscape needs nothing but ground", () => {
  const map = generateMap(
    { width: 17, height: 17, ground: "grass" },
    content,
    1,
    0,
  );
  expect(new Set(Array.from(map.terrain))).toEqual(new Set([1]));
  expect(map.starts).toEqual([{ x: 8, y: 8 }]);
});

test("a seed gives the same map on every machine, and the next seed another", () => {
  const print = (seed: number) =>
    hash(JSON.stringify(generateMap(landscape(96, 80), content, 3, seed)));
  expect(print(1)).toMatchInlineSnapshot(`2851029325`);
  expect(print(2)).not.toBe(print(1));
});
