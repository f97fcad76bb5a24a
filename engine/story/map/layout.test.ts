import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compass } from "./compass.ts";
import { layOutRooms } from "./layout.ts";
import { judgeLayout } from "./layout/quality.ts";

type Passage = readonly [from: string, direction: string, to: string];

const points = [...compass.keys()];
const opposites = new Map([
  ...points.map((point, index) => [point, points[(index + 4) % 8]] as const),
  ["up", "down"],
  ["down", "up"],
  ["in", "out"],
]);

function both([from, direction, to]: Passage): Passage[] {
  return [
    [from, direction, to],
    [to, opposites.get(direction) ?? "back", from],
  ];
}

function roomsOf(passages: readonly Passage[], ids: readonly string[] = []) {
  const all = [...ids, ...passages.flatMap(([from, , to]) => [from, to])];
  const exits = new Map(all.map((id) => [id, []]));
  for (const [from, direction, to] of passages) {
    exits.get(from).push({ direction, to });
  }
  return [...exits].map(([id, exits]) => ({ id, exits }));
}

/** "a north b" goes both ways, and "a >north b" one way. The first room is the start. */
function layOut(...lines: string[]) {
  const rooms = roomsOf(
    lines.flatMap((line) => {
      const [from, direction, to] = line.split(" ");
      return direction.startsWith(">")
        ? [[from, direction.slice(1), to]]
        : both([from, direction, to]);
    }),
  );
  return Object.fromEntries(
    [...layOutRooms(rooms, rooms[0].id)].map(([id, { x, y, floor }]) => [
      id,
      [x, y, floor],
    ]),
  );
}

function judge(rooms) {
  return judgeLayout(rooms, layOutRooms(rooms, rooms[0].id));
}

function expectFaultless(rooms) {
  const quality = judge(rooms);
  expect(quality).toMatchObject({
    overlaps: 0,
    throughRooms: 0,
    exact: quality.compassExits,
    rightStairs: quality.stairs,
  });
  return quality;
}

describe("small maps", () => {
  test("rooms lie where their exits point", () => {
    expect(layOut("a north b", "a southwest c", "b up d", "d east e")).toEqual({
      a: [0, 0, 0],
      b: [0, -1, 0],
      c: [-1, 1, 0],
      d: [0, -1, 1],
      e: [1, -1, 1],
    });
  });

  test("a corridor stretches to close a loop", () => {
    expect(
      layOut("a north b", "b east c", "c east d", "d south e", "e west a"),
    ).toMatchObject({ a: [0, 0, 0], d: [2, -1, 0], e: [2, 0, 0] });
  });

  test("two rooms that want one cell part without a crossing", () => {
    expect(layOut("a north b", "b east c", "a east d", "d north e")).toEqual({
      a: [0, 0, 0],
      b: [0, -2, 0],
      c: [1, -2, 0],
      d: [1, 0, 0],
      e: [1, -1, 0],
    });
  });

  test("a one-way exit into the known rooms places its own", () => {
    expect(layOut("a east b", "c >south b").c).toEqual([1, -1, 0]);
  });

  test("a passage that bends leads round a corner", () => {
    expect(layOut("a >north b", "b >west a").b).toEqual([1, -1, 0]);
  });

  test("a one-way exit gives way to corridors and stairs", () => {
    expect(
      layOut("a >west c", "a east b", "b east c", "a up d", "d >south b"),
    ).toMatchObject({ c: [2, 0, 0], d: [0, 0, 1] });
  });

  test("stairs that also have a compass direction keep both", () => {
    expect(layOut("a up b", "a north b").b).toEqual([0, -1, 1]);
  });

  test("a slope stays on its floor", () => {
    expect(layOut("a south b", "a >down b").b).toEqual([0, 1, 0]);
  });

  test("a word leads to the free cell next door", () => {
    expect(layOut("a north b", "a east c", "a south d", "a in e").e).toEqual([
      -1, 0, 0,
    ]);
  });

  test("no rooms, an unknown start and an exit to nowhere do no harm", () => {
    expect(layOutRooms([], "a").size).toBe(0);
    const exits = [{ direction: "constructor", to: "nowhere" }];
    expect([...layOutRooms([{ id: "a", exits }], "b")]).toEqual([
      ["a", { x: 0, y: 0, floor: 0 }],
    ]);
  });
});

describe("generated maps", () => {
  const seeded = { seed: 4, numRuns: 200 };
  const size = "max";

  test("any exits give every room a cell of its own, the same each time", () => {
    const ids = Array.from({ length: 30 }, (_, index) => `r${index}`);
    const id = fc.constantFrom(...ids);
    const direction = fc.constantFrom(...opposites.keys(), "xyzzy");
    const passage = fc
      .tuple(fc.tuple(id, direction, id), fc.boolean())
      .map(([one, isOneWay]) => (isOneWay ? [one] : both(one)));
    fc.assert(
      fc.property(
        fc.array(passage, { maxLength: 90, size }),
        id,
        (passages, start) => {
          const rooms = roomsOf(passages.flat(), ids);
          const positions = layOutRooms(rooms, start);
          expect(judgeLayout(rooms, positions).overlaps).toBe(0);
          expect(positions.get(start)).toEqual({ x: 0, y: 0, floor: 0 });
          expect(layOutRooms(rooms, start)).toEqual(positions);
        },
      ),
      seeded,
    );
  });

  test("every tree is drawn without a fault", () => {
    const branch = fc.tuple(fc.nat(), fc.constantFrom(...opposites.keys()));
    fc.assert(
      fc.property(fc.array(branch, { maxLength: 80, size }), (branches) => {
        const passages: Passage[] = [];
        const ids = ["r0"];
        for (const [pick, direction] of branches) {
          const from = ids[pick % ids.length];
          if (passages.some(([a, way]) => a === from && way === direction)) {
            continue;
          }
          ids.push(`r${ids.length}`);
          passages.push(...both([from, direction, ids.at(-1)]));
        }
        expectFaultless(roomsOf(passages, ids));
      }),
      seeded,
    );
  });

  test("a plan drawn on squared paper, with corridors of any length, has no fault", () => {
    const side = 8;
    const cell = fc.record({
      isRoom: fc.boolean(),
      east: fc.nat(3),
      south: fc.nat(3),
    });
    const plan = fc.array(cell, { minLength: side ** 2, maxLength: side ** 2 });
    fc.assert(
      fc.property(plan, (cells) => {
        const taken = [...cells.keys()].filter((at) => cells[at].isRoom);
        const passages = taken.flatMap((from) =>
          Object.entries({
            east: (to) => Math.floor(to / side) === Math.floor(from / side),
            south: (to) => to % side === from % side,
          }).flatMap(([direction, isInLine]) => {
            const to = taken.find((to) => to > from && isInLine(to));
            if (to === undefined) return [];
            const ways = both([`r${from}`, direction, `r${to}`]);
            return ways.slice(0, cells[from][direction]);
          }),
        );
        expectFaultless(roomsOf(passages, ["start"]));
      }),
      seeded,
    );
  });
});

describe("10,000 rooms", () => {
  const indices = [...Array(10_000).keys()];
  const build = (passagesOf: (index: number) => [string, number][]) =>
    roomsOf(
      indices.flatMap((from) =>
        passagesOf(from)
          .filter(([, to]) => to < indices.length)
          .flatMap(([way, to]) => both([`r${from}`, way, `r${to}`])),
      ),
      indices.map((index) => `r${index}`),
    );
  const grid = (at: number, pastTheEdge: number): [string, number][] => [
    ["east", at % 100 < 99 ? at + 1 : pastTheEdge],
    ["south", at + 100],
  ];

  test.each([
    ["a grid", (at) => grid(at, Infinity)],
    ["a chain", (at) => [["east", at + 1]]],
    ["a tower", (at) => [["up", at + 1]]],
    ["a hub", (at) => (at === 0 ? indices.map((to) => [`w${to}`, to]) : [])],
    ["rooms without exits", () => []],
  ])("%s leaves no cell empty", (_, passagesOf) => {
    expect(expectFaultless(build(passagesOf)).area).toBe(10_000);
  });

  test("a grid that wraps round loses only the exits that wrap", () => {
    const quality = judge(build((at) => grid(at, at - 99)));
    expect(quality.compassExits - quality.exact).toBe(200);
    expect(quality.area).toBe(10_000);
  });

  test("a tangle has no overlap", () => {
    const room = fc.integer({ min: 0, max: 9_999 });
    const ends = fc.sample(fc.noBias(room), { seed: 4, numRuns: 20_000 });
    const tangle = build((at) => [
      [points[at % 8], ends[at]],
      [points[(at + 2) % 8], ends[at + 10_000]],
    ]);
    expect(judge(tangle).overlaps).toBe(0);
  });
});
