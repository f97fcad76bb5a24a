import { describe, expect, test } from "vitest";
import { loadFiles } from "../../game/test-game.ts";
import { TestTown, townFiles, townPack } from "../../game/test-town.ts";
import { behaviours } from "../../node/test-sources.ts";

const tree = `
- { id: saws, name: Saws, at: shed, cost: { wood: 10 }, time: 2, unlocks: [house, guard] }
- { id: oak, name: Oak, at: shed, cost: { wood: 5 }, time: 2, requires: saws, excludes: ash }
- { id: ash, name: Ash, at: shed, time: 2, requires: saws }
- { id: bows, name: Bows, at: shed, cost: { stone: 5 }, requires: ash }
- { id: runes, name: Runes }
- { id: bells, name: Bells, at: tower }`;
const setup = (technologies, { seat = "", files = {}, ...more } = {}) => ({
  behaviours,
  seat: `{ buildings: [hall, shed, shed], units: { worker: 2 }, stock: { wood: 40 }, ${seat} }`,
  files: { "settlement/technologies.yaml": technologies, ...files },
  ...more,
});
const start = (technologies = tree, more = {}) =>
  new TestTown(townPack(setup(technologies, more)));
const research = (town, technology, building = 1) =>
  town.order({ type: "research", building, technology });
const shown = (town) =>
  town.hud.settlement.technologies.map(
    ({ state, problem }) => problem ?? state,
  );
const wood = (town) => town.game.standing().players[0].stock.wood;

describe("research", () => {
  test("costs goods and time, unlocks, and is heard of by quests", () => {
    const quests = `{ id: q, title: Q, autoStart: true, objectives: [
      { id: a, text: A, event: "researched:saws" }, { id: b, text: B, completion: { researched: saws } }] }`;
    const town = start(tree, { files: { "quests.yaml": quests } });
    const train = () =>
      town.order({ type: "train", building: 0, kind: "guard" });
    expect(research(town, "saws")).toBe("");
    town.pass(1);
    expect([wood(town), town.status({ building: 1 })]).toEqual([
      30,
      "Researching: Saws.",
    ]);
    expect(town.hud.settlement.technologies[0]).toMatchObject({
      progress: 50,
      terms: "10 Wood; 2 s at the Shed",
      benefits: ["Unlocks: House, Guard"],
    });
    expect([town.build("house", 15, 2), train()]).toEqual(
      Array(2).fill("Learn this first: Saws."),
    );
    expect(town.hud.objective).toBe("A");
    town.pass(1);
    expect(JSON.stringify(town.printed)).toContain("You have learnt Saws.");
    expect(town.hud.objective).toBeNull();
    expect([town.build("house", 15, 2), train()]).toEqual(["", ""]);
  });

  test("the tree says why each cannot be had, and a choice rules out a whole branch", () => {
    const town = start();
    const never = [
      "It cannot be researched. Someone must teach it to you.",
      "Build this first: Tower.",
    ];
    expect(shown(town)).toEqual([
      "open",
      "Learn this first: Saws.",
      "Learn this first: Saws.",
      "Learn this first: Ash.",
      ...never,
    ]);
    research(town, "saws");
    town.pass(2);
    research(town, "oak");
    expect(research(town, "ash", 2)).toBe(
      "Not while you research Oak, which rules it out.",
    );
    expect(research(town, "oak", 2)).toBe("That is being researched already.");
    town.pass(2);
    expect(shown(town)).toEqual([
      "known",
      "known",
      "Ruled out by Oak.",
      "Ruled out by Oak.",
      ...never,
    ]);
  });

  test.each([
    ["saws", 1, "You know that already."],
    ["oak", 0, "That cannot be researched there."],
    ["bows", 1, "You need 5 Stone more."],
    ["magic", 1, "There is no such thing in this game."],
    ["bows", 9, "That is not yours to command."],
  ])("%s at building %i is refused: %s", (technology, building, problem) => {
    const town = start(tree, { seat: "technologies: [saws, ash]" });
    const before = town.game.standing().hash;
    expect(research(town, technology, building)).toBe(problem);
    expect(town.game.standing().hash).toBe(before);
  });

  test.each(["cancelResearch", "demolish"])(
    "%s gives the cost back",
    (type) => {
      const town = start();
      research(town, "saws");
      town.pass(1);
      expect(town.order({ type, building: 1 })).toBe("");
      town.pass(15);
      expect([wood(town), shown(town)[0]]).toEqual([40, "open"]);
    },
  );

  test("a gift ends research of its rival, and a rival of what is known is not given", () => {
    const triggers =
      "{ id: t, when: { seconds: 1 }, do: [grantTechnology: ash, grantTechnology: oak] }";
    const town = start(tree, {
      seat: "technologies: saws",
      files: { "triggers.yaml": triggers },
    });
    research(town, "oak");
    town.pass(3);
    expect([wood(town), ...shown(town).slice(1, 3)]).toEqual([
      40,
      "Ruled out by Ash.",
      "known",
    ]);
  });

  test("saving in the middle changes nothing, and a removed technology is named", () => {
    const [town, reloaded] = [start(), start()];
    for (const technology of ["saws", "oak"]) {
      for (const one of [town, reloaded]) {
        research(one, technology);
      }
      for (let step = 0; step < 4; step++) {
        town.pass(0.5);
        reloaded.reload();
        reloaded.pass(0.5);
        expect(reloaded.game.standing()).toEqual(town.game.standing());
      }
    }
    const edited = townPack(setup("[{ id: oak, name: Oak }]"));
    expect(reloaded.reload(edited)).toContain("gone: saws");
    expect(shown(reloaded)).toEqual(["known"]);
  });
});

describe("improvements", () => {
  const gather = (town) => town.order({ type: "send", units: [0], x: 2, y: 3 });
  const has = (key, resource, amount) => (town) =>
    town.game.standing().players[0][key][resource] >= amount;
  const milling = (town) => town.state().made.get(2) >= 4;
  test.each([
    [
      "{ number: gathering, of: tree, percent: 100 }",
      gather,
      has("stock", "wood", 50),
      20,
    ],
    ["{ number: carrying, add: 5 }", gather, has("stock", "wood", 50), 20],
    [
      "{ number: speed, of: worker, percent: 1000 }",
      gather,
      has("stock", "wood", 50),
      40,
    ],
    [
      "{ number: training, percent: 100 }",
      (town) => town.order({ type: "train", building: 0, kind: "guard" }),
      has("units", "guard", 1),
      10,
    ],
    ["{ number: production, of: mill, percent: 100 }", () => "", milling, 30],
  ])("%s saves time", (improves, begin, isDone, saved) => {
    const [without, withIt] = ["[]", "t"].map((known) => {
      const buildings = isDone === milling ? "[hall, mill]" : "hall";
      const seat = `{ buildings: ${buildings}, units: { worker: 2 }, stock: { wood: 40 }, technologies: ${known} }`;
      const town = new TestTown(
        townPack({
          ...setup(`{ id: t, name: T, improves: ${improves} }`),
          seat,
        }),
      );
      expect(begin(town)).toBe("");
      let ticks = 0;
      for (; ticks < 1000 && !isDone(town); ticks += 5) {
        town.game.tick(5);
      }
      return ticks;
    });
    expect(without).toBeLessThan(1000);
    expect(without - withIt).toBeGreaterThanOrEqual(saved);
  });

  test.each([
    ["[]", "[]", 95],
    ["edge", "[]", 92],
    ["edge", "mail", 94],
  ])("with %s against %s, one blow leaves %i health", (own, theirs, health) => {
    const town = new TestTown(
      townPack({
        behaviours,
        rows: "1..2",
        seat: `{ units: { guard: 1 }, technologies: ${own} }, { units: { dummy: 1 }, technologies: ${theirs} }`,
        files: {
          "settlement/buildings.yaml": "[]",
          "settlement/units.yaml":
            "[{ id: guard, name: G, attack: { damage: 5, range: 4, time: 60 } }, { id: dummy, name: D, health: 100 }]",
          "settlement/technologies.yaml": `
- { id: edge, name: E, improves: { number: damage, add: 3 } }
- { id: mail, name: M, improves: { number: armour, add: 2 } }`,
        },
      }),
    );
    town.pass(3);
    expect(town.state().units.columns.health.get(1)).toBe(health);
  });

  test("additions come first, percentages add up, and only the owner's named kinds gain", () => {
    const technologies = `
- { id: a, name: A, improves: { number: armour, of: guard, add: 2, percent: 25 } }
- { id: b, name: B, improves: { number: armour, of: [guard, tower], percent: 25 } }`;
    const { knowledge } = start(technologies, {
      seat: "technologies: [a, b]",
    }).state();
    expect([
      knowledge.improved(0, "units", 1, "armour", 8),
      knowledge.improved(0, "buildings", 6, "armour", 8),
      knowledge.improved(0, "units", 0, "armour", 8),
      knowledge.improved(1, "units", 1, "armour", 8),
    ]).toEqual([15, 10, 8, 8]);
  });
});

test.each([
  [
    "a: requires: b; b: requires: a",
    "requires itself, so it can never be researched: a → b → a",
  ],
  ["a: excludes: a", '"a" excludes itself'],
  [
    "a: excludes: b; b: ; c: requires: [a, b]; d: requires: c",
    '"c" can never be researched: it takes both "a" and "b"',
  ],
  [
    "a: excludes: c; b: requires: a; c: requires: b",
    '"c" can never be researched: it takes both "a" and "c"',
  ],
  [
    "a: at: tower; b: at: shed, requires: a, unlocks: tower",
    "a → the building tower → b → a",
  ],
  ["a: improves: { number: speed, add: 1 }", '"speed" is a rate'],
  ["a: improves: { number: armour }", "This improves nothing"],
  [
    "a: improves: { number: damage, of: worker, add: 1 }",
    '"worker" has no damage to improve',
  ],
  ["a: requires: z", '"z"'],
  ["a: ; a: ", "already used"],
  [
    "a: excludes: b; b: ",
    'starts with both "a" and "b"',
    "technologies: [a, b]",
  ],
])("the check reports %s once", (short, message, seat = "") => {
  const technologies = short
    .split("; ")
    .map((entry) => `- { id: ${entry[0]}, name: N, ${entry.slice(3)} }`)
    .join("\n");
  const { diagnostics } = loadFiles(townFiles(setup(technologies, { seat })));
  expect(diagnostics.map((one) => one.message)).toEqual([
    expect.stringContaining(message),
  ]);
});
