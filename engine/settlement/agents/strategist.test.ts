import { describe, expect, test } from "vitest";
import { loadFiles } from "../../game/test-game.ts";
import { meadow, TestTown, townFiles, townPack } from "../../game/test-town.ts";
import { behaviours } from "../../node/test-sources.ts";

const units = `
- { id: worker, name: Worker, speed: 6, carries: 5, cost: { wood: 2 }, trainTime: 1, behaviour: worker }
- { id: guard, name: Guard, speed: 6, health: 50, cost: { wood: 1 }, trainTime: 1, attack: { damage: 10 } }`;
const files = (strategies) => ({
  "settlement/units.yaml": units,
  "settlement/strategies.yaml": strategies,
});
const rich = "buildings: hall, stock: { wood: 100, stone: 100 }";

/** Seats are given as the inside of a YAML mapping. The first plays by the tree. */
function play(tree, seats = [`${rich}, units: { worker: 4 }`], rows = meadow) {
  const seat = seats
    .map((keys, index) => `{ ${index === 0 ? "strategy: it, " : ""}${keys} }`)
    .join();
  const strategies = `[{ id: it, tree: ${tree} }, { id: raid, tree: { attack: 1 } }]`;
  return new TestTown(
    townPack({ behaviours, rows, seat, files: files(strategies) }),
    { unattended: true },
  );
}

const seatOf = (town, seat = 0) => town.game.standing().players[seat];

/** A wide plain with the starts in opposite corners, out of each other's sight. */
const plain = Array.from({ length: 48 }, (_, y) =>
  y === 4
    ? "....1".padEnd(64, ".")
    : y === 44
      ? "2...".padStart(64, ".")
      : ".".repeat(64),
).join("\n");

test.each([
  ["{ steps: [after: 9999, build: house] }", {}],
  ["{ steps: [not: { after: 9999 }, build: house] }", { house: 1 }],
  ["{ first: [after: 0, build: house] }", {}],
  ["{ first: [chance: 0, build: { type: house, count: 2 }] }", { house: 2 }],
  ["{ all: [after: 9999, build: house, build: shed] }", { house: 1, shed: 1 }],
  [
    "{ steps: [hasStock: { wood: 85 }, build: { type: house, count: 9 }] }",
    { house: 2 },
  ],
  [
    "{ steps: [hasUnits: { worker: 4 }, hasBuildings: { hall: 1 }, build: shed] }",
    { shed: 1 },
  ],
  ["{ steps: [hasSoldiers: 1, build: shed] }", {}],
  ["{ steps: [hasAllies: 1, build: shed] }", {}],
  ["{ all: [build: mill, build: shed] }", { shed: 1 }],
])("%s builds %j", (tree, buildings) => {
  const town = play(tree);
  town.pass(30);
  expect(seatOf(town).buildings).toEqual({ hall: 1, ...buildings });
});

test.each([
  ["", 1],
  [", carries: 5", 0],
  [", trades: 5", 0],
])("an armed unit%s counts as %i soldiers", (keys, soldiers) => {
  const town = new TestTown(
    townPack({
      behaviours,
      seat: `{ strategy: it, ${rich}, units: { worker: 4, wagon: 1 } }`,
      files: {
        ...files(
          "[{ id: it, tree: { steps: [hasSoldiers: 1, build: shed] } }]",
        ),
        "settlement/units.yaml": `${units}
- { id: wagon, name: Wagon, attack: { damage: 1 }${keys} }`,
      },
    }),
    { unattended: true },
  );
  town.pass(30);
  expect(seatOf(town).buildings.shed ?? 0).toBe(soldiers);
});

test("saving up keeps goods from later tasks", () => {
  const guards = (saveUp) => {
    const town = play(
      `{ all: [build: { type: mill, saveUp: ${saveUp} }, train: guard] }`,
      ["buildings: [hall, cutter], stock: { wood: 14 }"],
    );
    town.pass(10);
    return seatOf(town).units.guard ?? 0;
  };
  expect([guards(false), guards(true)]).toEqual([1, 0]);
});

test("it builds again what it has lost", () => {
  const town = play("{ build: house }");
  town.pass(15);
  const { match } = town.game.contest;
  const ai = match["seats"][0].agent;
  match.seat(0, { act: () => [{ type: "demolish", building: 1 }] });
  match.consult(0);
  match.seat(0, ai);
  expect(seatOf(town).buildings).toEqual({ hall: 1 });
  town.pass(15);
  expect(seatOf(town).buildings).toEqual({ hall: 1, house: 1 });
});

test("it claims land toward deposits that its scout has found", () => {
  const rows = plain
    .split("\n")
    .with(6, "RR".padStart(32, ".").padEnd(64, "."))
    .join("\n");
  const town = play(
    "{ all: [scout: guard, build: quarry] }",
    [`${rich}, units: { worker: 4, guard: 1 }`],
    rows,
  );
  town.pass(180);
  expect(seatOf(town).buildings).toMatchObject({
    quarry: 1,
    tower: expect.any(Number),
  });
});

describe("at war", () => {
  const idle = "strategy: none, buildings: hall";

  test.each([
    [4, 0],
    [5, null],
  ])(
    "four soldiers who wait for %i find a hidden hall: winner %s",
    (wanted, winner) => {
      const town = play(
        `{ attack: ${wanted} }`,
        [`${rich}, units: { guard: 4 }`, idle],
        plain,
      );
      town.pass(240);
      expect(town.game.contest.match.winner()).toBe(winner);
    },
  );

  test("it meets a raid, and a save on the way changes nothing", () => {
    const seats = [
      `${rich}, units: { guard: 3 }`,
      "strategy: raid, buildings: hall, units: { guard: 1 }",
    ];
    const [straight, reloaded] = [0, 1].map(() =>
      play("{ defend: 14 }", seats, plain),
    );
    for (let step = 0; step < 12; step++) {
      straight.pass(20.35);
      reloaded.pass(20.35);
      reloaded.reload();
    }
    expect(seatOf(straight, 1).units.guard ?? 0).toBe(0);
    expect(seatOf(straight).buildings).toEqual({ hall: 1 });
    expect(reloaded.game.standing()).toEqual(straight.game.standing());
  });

  test.each([
    ["{ defend: 14 }", 1],
    ["{ aid: 14 }", 0],
  ])("with %s, %i of those who raid its ally live", (tree, raiders) => {
    const town = play(
      tree,
      [
        `${rich}, team: 1, units: { guard: 3 }`,
        `${idle}, team: 1`,
        "strategy: raid, buildings: hall, units: { guard: 1 }",
      ],
      plain
        .split("\n")
        .with(44, "2...........3...".padStart(64, "."))
        .join("\n"),
    );
    town.pass(25);
    expect(seatOf(town, 2).units.guard ?? 0).toBe(raiders);
  });

  test("in a pack without strategies it builds up, arms and wins", () => {
    const rows = plain
      .split("\n")
      .fill("TTTTTTTTTTTT..RRR".padEnd(64, "."), 10, 14)
      .join("\n");
    const seat = `{ ${rich}, units: { worker: 4 } }, { ${idle} }`;
    const town = new TestTown(
      townPack({ behaviours, rows, seat, files: files("") }),
      { unattended: true },
    );
    town.pass(600);
    expect(town.game.contest.match.winner()).toBe(0);
  });
});

test.each([
  ["{ all: [use: it] }", 'The strategy "it" uses itself'],
  ["{ build: hose }", 'Did you mean "house"?'],
  ["{ atack: 3 }", 'Did you mean "attack"?'],
  ["{ attack: 3, defend: 3 }", "has one key"],
  ["{ chance: 101 }", "100"],
])("the tree %s is refused", (tree, message) => {
  const { diagnostics } = loadFiles(
    townFiles({ behaviours, files: files(`{ id: it, tree: ${tree} }`) }),
  );
  expect(diagnostics.map((one) => one.message)).toEqual([
    expect.stringContaining(message),
  ]);
});
