import { expect, test } from "vitest";
import { TestTown, townPack } from "../../game/test-town.ts";
import { Adviser } from "../adviser.ts";
import { solve } from "../solve.ts";
import { replayFaults } from "./verdict-faults.ts";

const units = {
  "settlement/units.yaml":
    "[{ id: worker, name: Worker, speed: 6 }, { id: guard, name: Guard, speed: 6 }]",
};

const endings = `
- { id: won, win: true, when: { inRoom: keep } }
- { id: routed, when: { flag: routed } }`;

function campaign(scenario, files = {}) {
  return townPack({
    behaviours: "",
    scenario,
    files: {
      ...units,
      "game.yaml": "id: town\ntitle: Town\nstart: camp",
      rooms: `
- id: camp
  name: Camp
  exits: { north: { to: keep, when: { scenarioIs: { scenario: one, state: won } } } }
  reactions: { verb: sing, once: true, do: { startScenario: one } }
- { id: keep, name: Keep }`,
      endings: "{ id: won, win: true, when: { inRoom: keep } }",
      ...files,
    },
  });
}

function solved(scenario, files = {}) {
  const pack = campaign(scenario, files);
  const verdict = solve(pack);
  expect(verdict).toMatchObject({ complete: true, winnable: true });
  expect(replayFaults(pack, verdict)).toEqual([]);
  return verdict;
}

const race = "winWhen: { buildings: house }\nloseWhen: { seconds: 60 }";
const victory = ["sing", "win scenario", "north"];
const defeat = { commands: ["sing", "lose scenario"] };

test("the outcome of a scenario decides the ending", () => {
  const verdict = solved(`${race}\nonLose: { setFlag: routed }`, { endings });
  expect(verdict.endings).toEqual({
    won: { reachable: true, walkthrough: victory },
    routed: { reachable: true, walkthrough: ["sing", "lose scenario"] },
  });
  expect(verdict.deadEnds).toEqual([]);
});

test("a defeat with no second try is a dead end", () => {
  expect(solved(race).deadEnds).toEqual([
    {
      commands: ["sing", "lose scenario"],
      reason: expect.stringMatching(/scenario "one" is lost/),
    },
  ]);
});

test.each([
  "{ text: Build, completion: { buildings: { type: house, atLeast: 2 } } }",
  '{ text: Build, event: "built:house", count: 2 }',
])("a scenario is won by a quest with the objective %s", (objective) => {
  const verdict = solved(
    "winWhen: { questIs: { quest: homes, state: done } }",
    {
      quests: `
id: homes
title: Homes
autoStart: true
stages:
  - objectives: ${objective}
  - objectives: { text: Train, event: "trained:guard" }
onComplete: { setFlag: housed }`,
      endings:
        "{ id: won, win: true, when: [{ inRoom: keep }, { flag: housed }] }",
    },
  );
  expect(verdict.endings.won).toEqual({
    reachable: true,
    walkthrough: victory,
  });
  expect(verdict.quests.homes.finishable).toBe(true);
  expect(verdict.deadEnds).toMatchObject([defeat]);
});

test("a scenario without a rival is lost by pulling down the hall", () => {
  const scenario = "winWhen: { buildings: house }";
  const town = new TestTown(campaign(scenario));
  town.type("sing");
  town.order({ type: "demolish", building: 0 });
  town.pass(1);
  expect(town.hud.outcome.result).toBe("lost");
  expect(solved(scenario).deadEnds).toMatchObject([defeat]);

  const files = {
    "settlement/buildings.yaml":
      "[{ id: hall, name: Hall, stores: 100 }, { id: house, name: House }]",
  };
  expect(solved(scenario, files).deadEnds).toEqual([]);
});

test.each([
  ["a rival", 2, true],
  ["an ally", 1, false],
])(
  "with %s and no other way to win, winnable is as the match allows",
  (_, team, winnable) => {
    const pack = campaign("");
    const [one] = pack.scenarios;
    const seats = [1, team].map((side) => ({ ...one.seats[0], team: side }));
    expect(solve({ ...pack, scenarios: [{ ...one, seats }] })).toMatchObject({
      complete: true,
      winnable,
    });
  },
);

const envoy = `
id: envoy
name: Envoy
dialogue:
  id: offer
  text: Well?
  choices:
    - { text: Pay., when: { stock: { resource: wood, atLeast: 20 } }, do: { setFlag: paid } }
    - { text: Pay more., when: { stock: { resource: wood, atLeast: 90 } } }
    - { text: Refuse., do: { setFlag: refused } }`;

const byAnswer = `
- { id: paid, win: true, when: [{ inRoom: keep }, { flag: paid }] }
- { id: refused, win: true, when: [{ inRoom: keep }, { flag: refused }] }
- { id: won, win: true, when: { inRoom: keep } }`;

test("a choice in a scenario has the number that the real settlement gives it", () => {
  const verdict = solved(`${race}\nonStart: { talk: envoy }`, {
    npcs: envoy,
    endings: byAnswer,
  });
  expect(verdict.endings.paid).toEqual({
    reachable: true,
    walkthrough: ["sing", "1", "win scenario", "north"],
  });
  expect(verdict.endings.refused).toEqual({
    reachable: true,
    walkthrough: ["sing", "2", "win scenario", "north"],
  });
});

const parley = "{ when: { seconds: 30 }, do: { talk: envoy } }";

test("an ending that takes a dialogue which only play opens is marked so", () => {
  const verdict = solve(
    campaign(race, { npcs: envoy, triggers: parley, endings: byAnswer }),
  );
  expect(verdict.complete).toBe(true);
  expect(verdict.endings.paid).toEqual({
    reachable: true,
    walkthrough: ["sing", "1", "win scenario", "north"],
    needsPlay: true,
  });
  expect(verdict.endings.won).toEqual({
    reachable: true,
    walkthrough: victory,
  });
});

test("a script leaves out the answer to a dialogue that it never sees", () => {
  const verdict = solve(
    campaign("winWhen: { flag: refused }", {
      npcs: envoy,
      triggers: parley,
    }),
  );
  expect(verdict.endings.won).toEqual({
    reachable: true,
    walkthrough: victory,
  });
});

test("a dead end beyond a scenario that was played is shown as a script if one gets there", () => {
  const verdict = solved("winWhen: { flag: refused }", {
    npcs: "{ id: envoy, name: Envoy, dialogue: { text: Well?, choices: { text: Refuse., do: { setFlag: refused } } } }",
    triggers: parley,
    rooms: `
- id: camp
  name: Camp
  exits:
    north: { to: keep, when: { scenarioIs: { scenario: one, state: won } } }
    down: { to: pit, when: { scenarioIs: { scenario: one, state: won } } }
  reactions: { verb: sing, do: { startScenario: one } }
- { id: keep, name: Keep }
- { id: pit, name: Pit }`,
  });
  expect(verdict.deadEnds).toEqual([
    { commands: ["sing", "win scenario", "down"], reason: expect.any(String) },
  ]);
});

test("luck before a scenario is still luck after it", () => {
  const verdict = solved(race, {
    rooms: `
- id: camp
  name: Camp
  exits: { north: { to: keep, when: { scenarioIs: { scenario: one, state: won } } } }
  reactions:
    verb: sing
    once: true
    do: [{ if: { when: { chance: 50 }, then: { setFlag: blessed } } }, { startScenario: one }]
- { id: keep, name: Keep }`,
    endings:
      "{ id: won, win: true, when: [{ inRoom: keep }, { flag: blessed }] }",
  });
  expect(verdict.endings.won).toMatchObject({
    walkthrough: victory,
    needsLuck: true,
  });
});

test("hints lead into a scenario, and on from it", () => {
  const pack = campaign(race, {
    npcs: envoy,
    triggers: parley,
    endings: byAnswer,
  });
  const adviser = new Adviser(pack);
  const town = new TestTown(pack, {
    textOnly: true,
    takesOutcomes: () => true,
  });
  const advice = () => adviser.advise(town.game.snapshot());
  expect(advice()).toMatchObject({ command: "sing" });
  town.type("sing");
  town.type("win scenario");
  expect(advice()).toMatchObject({ command: "north" });
});

test("a game without a story is left undecided, with what to try instead", () => {
  const pack = townPack({
    behaviours: "",
    files: {
      ...units,
    },
  });
  expect(solve(pack)).toMatchObject({
    complete: false,
    winnable: null,
    obstacle: expect.stringMatching(/no story.*questhold simulate/),
  });
});

test("a quest is not called impossible when a skirmish might finish it", () => {
  const quests =
    "{ id: rank, title: Rank, objectives: { text: Rise, completion: { inRoom: camp } } }";
  expect(solved(race, { quests }).quests).toEqual({
    rank: { finishable: false },
  });
  expect(solved(`${race}\nskirmish: true`, { quests }).quests).toEqual({
    rank: { finishable: null },
  });
});
