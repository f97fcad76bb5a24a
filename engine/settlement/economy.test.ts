import { describe, expect, test } from "vitest";
import { loadFiles } from "../game/test-game.ts";
import { behaviours } from "../node/test-sources.ts";
import { formatDiagnostic } from "../pack/diagnostic.ts";
import { UnfitSave } from "./save-parts.ts";
import { meadow, TestTown, townFiles, townPack } from "../game/test-town.ts";

const start = (setup = {}, options) =>
  new TestTown(townPack({ behaviours, ...setup }), options);
const seat = (workers, stock, more = "") => ({
  seat: `{ buildings: hall, units: { worker: ${workers} ${more} }, stock: { ${stock} } }`,
});
const own = (town) => town.game.standing().players[0];
const range = (length) => Array.from({ length }, (_, index) => index);
const unitColumn = (town, name) => town.game.snapshot().settlement.units[name];
const tile = (x, y) => y * 30 + x;

function wallIn(town, left, top, right, bottom) {
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (x === left || x === right || y === top || y === bottom) {
        town.build("wall", x, y);
      }
    }
  }
}

describe("building", () => {
  test("workers supply a site from the store, build it, and the quest counts it", () => {
    const quests =
      '{ id: q, title: Q, objectives: { id: n, text: Houses, event: "built:house", count: 2 } }';
    const town = start({
      scenario: "onStart: { startQuest: q }",
      files: { "quests.yaml": quests },
    });
    expect(town.build("house", 14, 3, 1)).toBe("");
    expect(town.tiles.at(-1).buildings).toMatchObject([
      { phase: "site", width: 1, height: 2, supplied: 0 },
    ]);
    town.pass(0.2);
    expect(town.status({ building: 1 })).toBe("Materials are on their way.");
    town.pass(10);
    expect(own(town)).toMatchObject({
      stock: { wood: 30 },
      buildings: { house: 1 },
    });
    expect([town.hud.objective, town.hud.settlement.housing]).toEqual([
      "Houses (1/2)",
      12,
    ]);
  });

  test.each([
    ["house", 9, 5, "Something is in the way: Hall."],
    ["house", 3, 2, "Something is in the way: Tree."],
    ["house", 20, 10, "You cannot build on Water."],
    ["house", 27, 5, "That is outside your territory."],
    ["house", -1, 5, "That is off the map."],
    ["quarry", 18, 2, "There is nothing in range to gather: Rock."],
    ["mill", 14, 2, "Build this first: Cutter."],
    ["castle", 14, 2, "There is no such thing in this game."],
  ])("a %s at %i, %i is refused: %s", (kind, x, y, problem) => {
    const town = start();
    const before = town.game.standing().hash;
    expect(
      town.game.checkPlacement({ type: "build", kind, x, y, rotation: 0 })
        .problem,
    ).toBe(problem);
    expect(town.build(kind, x, y)).toBe(problem);
    expect(town.game.standing().hash).toBe(before);
  });

  test("a tower widens the territory once it stands", () => {
    const town = start();
    town.build("tower", 22, 5);
    expect(town.build("house", 26, 5)).toContain("outside");
    town.pass(10);
    expect(town.build("house", 26, 5)).toBe("");
  });

  test("a cancelled site's goods go back to the store, and count as no delivery", () => {
    const quests =
      '{ id: q, title: Q, autoStart: true, objectives: { id: n, text: N, event: "delivered:wood", count: 9 } }';
    const town = start({
      ...seat(1, "wood: 40"),
      files: { "quests.yaml": quests },
    });
    town.build("house", 18, 3);
    town.pass(2.5);
    expect(town.game.inspect({ building: 1 }).gauges[0]).toMatchObject({
      label: "Wood",
      value: 5,
      max: 10,
    });
    town.order({ type: "cancel", building: 1 });
    town.pass(10);
    expect([
      own(town).stock.wood,
      town.game.inspect({ building: 1 }),
      town.report.quests.q.progress.n,
    ]).toEqual([40, null, 0]);
  });

  test("a damaged building is repaired when that is ordered", () => {
    const town = start({
      seat: "{ buildings: { type: hall, health: 40 }, units: { worker: 2 } }",
      files: {
        "triggers.yaml":
          "{ when: { not: { damaged: hall } }, do: { setFlag: whole } }",
      },
    });
    town.pass(5);
    expect([town.status({ building: 0 }), town.report.flags]).toEqual([
      "Damaged.",
      [],
    ]);
    town.order({ type: "repair", building: 0 });
    town.pass(6);
    expect(town.report.flags).toEqual(["whole"]);
    expect(town.game.inspect({ building: 0 })).toMatchObject({
      status: "In good order.",
      gauges: [{ value: 100 }, {}, {}, {}, {}],
    });
  });

  test("demolishing the last hall loses, and leaves the other seat the winner", () => {
    const town = start({
      rows: meadow.replace(
        "..RR..........................",
        "..RR.......................2..",
      ),
      seat: "{ buildings: hall }, { buildings: hall }",
      scenario: "onLose: { end: ruin }",
      files: { "endings.yaml": "{ id: ruin }" },
    });
    expect(town.order({ type: "demolish", building: 1 })).toBe(
      "That is not yours to command.",
    );
    town.order({ type: "demolish", building: 0 });
    town.pass(1);
    expect([
      town.game.standing().winner,
      town.report.ending,
      town.game.standing().tick,
    ]).toEqual([1, "ruin", 1]);
  });
});

describe("work", () => {
  test("a chain runs by itself: trees to wood to planks", () => {
    const town = start(seat(6, "wood: 30, stone: 5"));
    town.build("cutter", 5, 2);
    town.pass(10);
    town.build("mill", 13, 5);
    town.pass(60);
    expect(own(town).stock.plank).toBeGreaterThan(25);
    expect(town.hud.settlement.stocks[2].trend).toBeGreaterThan(20);
  });

  test("staff build when nobody else is free, and leave a building that has run out", () => {
    const town = start(seat(2, "wood: 10"));
    town.build("cutter", 5, 2);
    town.pass(15);
    town.build("shed", 14, 3);
    town.pass(20);
    expect(own(town).buildings.shed).toBe(1);
    range(5).forEach((n) => town.build("house", 14, 5 + n));
    town.pass(200);
    expect(own(town).stock.wood).toBe(160 - 55);
    expect(town.status({ building: 1 })).toBe(
      "There is nothing left in range to gather.",
    );
    expect(town.hud.settlement.idleWorkers).toEqual([0, 1]);
  });

  test("staff whose stores are full move to a building that has nobody", () => {
    const town = start(seat(2, "wood: 100, stone: 5"));
    town.build("cutter", 5, 2);
    town.pass(20);
    town.build("mill", 13, 5);
    town.pass(60);
    expect(own(town).stock.plank).toBeGreaterThan(10);
  });

  test("training is paid at once, waits for housing, and follows the rally point", () => {
    const town = start(seat(7, "wood: 15"));
    town.order({ type: "rally", building: 0, x: 18, y: 2 });
    range(3).forEach(() =>
      town.order({ type: "train", building: 0, kind: "guard" }),
    );
    town.order({ type: "untrain", building: 0, position: 2 });
    town.pass(6);
    expect([
      own(town).stock.wood,
      own(town).units.guard,
      town.status({ building: 0 }),
    ]).toEqual([13, 1, "Training waits for more housing."]);
    expect(unitColumn(town, "tile")[7]).toBe(tile(18, 2));
    town.build("house", 14, 8);
    town.pass(10);
    expect(own(town).units.guard).toBe(2);
    town.order({ type: "train", building: 0, kind: "worker" });
    expect(town.order({ type: "train", building: 0, kind: "worker" })).toBe(
      "You need 1 Wood more.",
    );
  });

  test("a group spreads out, and follows queued orders in turn", () => {
    const town = start(seat(0, "", ", guard: 25"));
    town.order({ type: "move", units: range(25), x: 24, y: 3 });
    town.order({ type: "move", units: range(25), x: 8, y: 10, queued: true });
    town.pass(2.2);
    expect(
      Math.min(...unitColumn(town, "tile").map((one) => one % 30)),
    ).toBeGreaterThan(15);
    town.pass(10);
    const tiles = unitColumn(town, "tile");
    expect(new Set(tiles).size).toBe(25);
    expect(
      Math.max(...tiles.map((one) => Math.abs((one % 30) - 8))),
    ).toBeLessThanOrEqual(4);
  });

  test("a walker goes round what is built in its way", () => {
    const town = start(seat(0, "", ", guard: 1"));
    town.order({ type: "move", units: [0], x: 22, y: 6 });
    town.pass(0.5);
    range(11).forEach((y) => town.build("wall", 17, y));
    town.pass(8);
    expect(unitColumn(town, "tile")).toEqual([tile(22, 6)]);
  });

  test("the rules read the town and act on it, and a delay counts seconds", () => {
    const triggers = `
- { when: [{ inScenario: one }, { stock: { resource: wood, atMost: 30 } }, { buildings: house }], delay: 3, do: [{ addStock: { resource: stone, amount: 7 } }, { addUnits: guard }] }
- { when: [{ units: { atLeast: 5 } }, { seconds: 2 }], do: { setFlag: crowd } }`;
    const town = start({ files: { "triggers.yaml": triggers } });
    town.build("house", 14, 3);
    while (!own(town).buildings.house) {
      town.pass(0.05);
    }
    town.pass(1.9);
    expect(town.report.flags).toEqual([]);
    town.pass(1.2);
    expect([
      own(town).stock.stone,
      own(town).units.guard,
      town.report.flags,
    ]).toEqual([7, 1, ["crowd"]]);
  });

  test("the tutorial follows views and orders", () => {
    const town = start(
      {
        scenario:
          "tutorial: { steps: [{ instruction: A, expect: pan }, { instruction: B, expect: move, hint: H }], closingTips: Done }",
      },
      { tutorial: true },
    );
    expect(town.submit({ type: "viewed", action: "zoom" })).toBe("");
    expect(town.submit({ type: "viewed", action: "pan" })).toBe("B");
    expect(town.build("house", 14, 3)).toBe("H");
    expect(town.order({ type: "send", units: [0], x: 15, y: 8 })).toBe("Done");
  });
});

describe("faults that others have shipped", () => {
  test("units appear on any free edge, and wait if there is none", () => {
    const town = start(seat(0, "wood: 9"));
    wallIn(town, 8, 4, 11, 7);
    town.order({ type: "train", building: 0, kind: "guard" });
    town.pass(2);
    expect(town.status({ building: 0 })).toBe(
      "Training waits: every edge is blocked.",
    );
    town.order({ type: "cancel", building: 2 });
    town.pass(0.1);
    expect(unitColumn(town, "tile")).toEqual([tile(9, 4)]);
  });

  test("a unit that is built on steps aside", () => {
    const town = start(seat(1, ""));
    town.order({ type: "move", units: [0], x: 16, y: 3 });
    town.pass(3);
    expect(town.build("hall", 16, 3)).toBe("");
    const [at] = unitColumn(town, "tile");
    expect([tile(15, 3), tile(16, 2)]).toContain(at);
  });

  test("twenty walled-in units say that they cannot get out, and search nothing", () => {
    const town = start(seat(0, "", ", guard: 20"));
    town.order({ type: "move", units: range(20), x: 16, y: 4 });
    town.pass(5);
    wallIn(town, 12, 0, 20, 8);
    const { navigation } = town.game.contest.settlement.land;
    const work = navigation.work;
    expect(town.order({ type: "move", units: range(20), x: 5, y: 6 })).toBe(
      "There is no way to get there.",
    );
    town.pass(5);
    expect(navigation.work).toBe(work);
  });

  test("thirty workers sent to one tree spread over the wood", () => {
    const town = start(seat(30, ""));
    town.order({ type: "send", units: range(30), x: 3, y: 1 });
    town.pass(0.5);
    const claimed = unitColumn(town, "deposit").filter((one) => one >= 0);
    expect([claimed.length, new Set(claimed).size]).toEqual([16, 8]);
    town.pass(15);
    expect(own(town).stock.wood).toBe(100);
  });

  test("a loaded worker who is cut off waits with its load", () => {
    const town = start(seat(1, ""));
    town.order({ type: "send", units: [0], x: 3, y: 1 });
    while (unitColumn(town, "carried")[0] === 0) {
      town.pass(0.05);
    }
    range(13).forEach((y) => town.build("wall", 6, y));
    town.pass(20);
    expect([town.status({ units: [0] }), unitColumn(town, "carried")]).toEqual([
      "Cut off: there is no way through.",
      [5],
    ]);
    town.order({ type: "cancel", building: 4 });
    town.pass(3);
    expect(own(town).stock.wood).toBe(5);
  });

  test("with more sites than materials, sites finish one by one and builders are released", () => {
    const town = start(seat(6, "wood: 25"));
    town.build("hall", 18, 1);
    range(5).forEach((n) => town.build("house", 14, 1 + 2 * n));
    town.pass(20);
    expect(own(town)).toMatchObject({
      stock: { wood: 5 },
      buildings: { house: 2 },
    });
    expect(
      range(6).map((n) => town.status({ building: n + 1 }).slice(0, 20)),
    ).toEqual([
      "Waiting for 50 Stone",
      "In good order.",
      "In good order.",
      ...Array(3).fill("Waiting for 5 Wood m"),
    ]);
    expect(town.hud.settlement.idleWorkers).toHaveLength(6);
  });

  test("a full store leaves nobody holding a load, and work goes on when there is room", () => {
    const town = start(seat(6, "wood: 100"));
    town.build("cutter", 5, 2);
    town.order({ type: "send", units: [0, 1], x: 2, y: 3 });
    town.pass(40);
    expect([own(town).stock.wood, unitColumn(town, "carried")]).toEqual([
      100,
      Array(6).fill(0),
    ]);
    expect([town.status({ units: [0] }), town.status({ building: 1 })]).toEqual(
      ["Waiting: the stores are full.", "Full, and the stores have no room."],
    );
    town.build("shed", 14, 3);
    town.pass(40);
    expect(own(town).stock.wood).toBe(120);
  });

  test("an AI down to its last wood spends it on a woodcutter, and gathers by hand when it has none", () => {
    for (const wood of [10, 0]) {
      const town = start(seat(8, `wood: ${wood}`), { unattended: true });
      while (
        town.state().buildings.count === 1 &&
        town.game.standing().tick < 2000
      ) {
        town.pass(1);
      }
      expect(town.state().buildings.kindOf(1).written.id).toBe("cutter");
      town.pass(120);
      expect(Object.keys(own(town).buildings)).toEqual(
        expect.arrayContaining(["house", "quarry"]),
      );
    }
  });

  test("a save halfway through construction goes on the same", () => {
    const [straight, reloaded] = [start(), start()];
    for (const town of [straight, reloaded]) {
      town.build("cutter", 5, 2);
      town.build("house", 14, 3);
    }
    for (let tick = 0; tick < 200; tick++) {
      straight.game.tick(1);
      reloaded.game.tick(1);
      reloaded.reload();
      expect(reloaded.game.standing()).toEqual(straight.game.standing());
    }
    expect(own(straight).buildings).toEqual({ hall: 1, house: 1, cutter: 1 });
  });
});

describe("a save", () => {
  test("survives the author's reordering, resizing and removing of kinds", () => {
    const town = start();
    town.build("house", 14, 3);
    town.build("shed", 14, 4);
    town.build("tower", 18, 4);
    town.pass(15);
    town.build("cutter", 5, 2);
    town.pass(1);
    const files = townFiles({ behaviours });
    const buildings = files["settlement/buildings.yaml"]
      .trim()
      .split("\n")
      .filter((line) => !line.includes("id: tower"))
      .reverse()
      .join("\n");
    const edited = {
      "settlement/buildings.yaml": buildings.replace(
        "name: House,",
        "name: House, height: 2,",
      ),
      "settlement/resources.yaml":
        "[{ id: plank, name: Plank }, { id: stone, name: Stone }, { id: wood, name: Wood }]",
    };
    expect(town.reload(townPack({ behaviours, files: edited }))).toContain(
      "is gone: tower.",
    );
    expect(own(town).buildings).toEqual({ hall: 1, house: 1 });
    town.pass(20);
    expect(own(town).buildings.cutter).toBe(1);
    expect(own(town).stock.wood).toBeGreaterThan(10);
  });

  test.each([
    ["a unit off the map", (saved) => (saved.units.tile[0] = 9999)],
    ["a missing column", (saved) => delete saved.buildings.x],
    ["too little terrain", (saved) => saved.terrain.splice(-2)],
    ["text for a number", (saved) => (saved.tick = "soon")],
    ["another scenario", (saved) => (saved.scenario = "two")],
  ])("with %s is refused", (_, spoil) => {
    const town = start();
    const snapshot = town.game.snapshot();
    spoil(snapshot.settlement);
    town.game.snapshot = () => snapshot;
    expect(() => town.reload()).toThrow(UnfitSave);
  });
});

describe("check", () => {
  const base = townFiles({ behaviours });
  const edit = (file, from, to) => ({
    [`settlement/${file}.yaml`]: base[`settlement/${file}.yaml`].replace(
      from,
      to,
    ),
  });

  test("finds nothing in a sound pack", () => {
    expect(loadFiles(base).diagnostics).toEqual([]);
  });

  test.each([
    [
      "none can be built: quarry → mill → quarry.",
      edit(
        "buildings",
        "Quarry, cost: { wood: 10 }",
        "Quarry, cost: { plank: 1 }",
      ),
    ],
    [
      "none can be built: quarry → quarry.",
      edit(
        "buildings",
        "Quarry, cost: { wood: 10 }",
        "Quarry, cost: { stone: 1 }",
      ),
    ],
    [
      'There is no resource "wod". Did you mean "wood"?',
      edit("buildings", "wood: 10", "wod: 10"),
    ],
    [
      "YAML takes #44aa44 for a comment.",
      {
        "settlement/terrain.yaml":
          '- id: grass\n  name: G\n  colour: #44aa44\n- { id: water, name: W, colour: "#000000" }',
      },
    ],
    ['Did you mean "pickUp"?', edit("behaviours", "pickUp", "pickup")],
    [
      'The behaviour "deliver" uses itself',
      edit("behaviours", "putDown]", "putDown, { use: deliver }]"),
    ],
    ['Row 2 of this map holds "X"', edit("scenarios", "TTT", "TXT")],
    ["This map has no start for seat 1.", edit("scenarios", "1...", "....")],
    [
      'This seat has stock, but no building with "stores"',
      edit("scenarios", "buildings: hall", "buildings: house"),
    ],
    [
      'but not "take"',
      edit(
        "scenarios",
        /$/,
        "tutorial: { steps: { instruction: I, expect: take } }",
      ),
    ],
  ])("reports: %s", (message, files) => {
    expect(
      loadFiles({ ...base, ...files }).diagnostics.map(formatDiagnostic),
    ).toEqual([expect.stringContaining(message)]);
  });
});
