import { expect, test } from "vitest";
import { townPack } from "../../game/test-town.ts";
import { solve } from "../solve.ts";
import { replayFaults } from "./verdict-faults.ts";

const units = {
  "settlement/units.yaml":
    "[{ id: worker, name: Worker, speed: 6 }, { id: guard, name: Guard, speed: 6 }]",
};

const endings = `
- { id: won, win: true, when: { inRoom: keep } }
- { id: routed, when: { flag: routed } }`;

function solved(scenario, files = {}) {
  const pack = townPack({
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
  const verdict = solve(pack);
  expect(verdict).toMatchObject({ complete: true, winnable: true });
  expect(replayFaults(pack, verdict)).toEqual([]);
  return verdict;
}

const race = "winWhen: { buildings: house }\nloseWhen: { seconds: 60 }";
const victory = ["sing", "win scenario", "north"];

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
  expect(verdict.deadEnds).toEqual([]);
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
