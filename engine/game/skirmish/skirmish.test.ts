import { expect, test } from "vitest";
import { inTurns } from "../../settlement/maps/stages.ts";
import { questCount } from "../hud.ts";
import { capture } from "../saves/capture.ts";
import { parseSave } from "../saves/save-format.ts";
import { TestTown, townPack } from "../test-town.ts";
import { planning } from "./arrangement.ts";
import { skirmishOffer } from "./offer.ts";
import { skirmishQuests } from "./quests.ts";
import { layingOut, survey, surveying } from "./survey.ts";

const seat = "{ buildings: hall, units: { worker: 2 } }";
const pack = townPack({
  behaviours: "{ id: worker, tree: rest }",
  files: {
    "settlement/strategies.yaml":
      "[{ id: meek, name: Meek, tree: { all: [] } }, { id: part, tree: { all: [] } }]",
    "quests.yaml": `
- { id: hold, title: Hold, objectives: { text: Build, event: "built:house" }, onComplete: { offerQuest: more } }
- { id: more, title: More, objectives: { text: Build, event: "built:shed" } }
- { id: last, title: Last, autoStart: true, requires: more, objectives: { text: Build, event: "built:mill" } }
- { id: told, title: Told, objectives: { text: Build, event: "built:wall" } }`,
    "settlement/scenarios.yaml": `
- id: wilds
  title: Wilds
  skirmish: true
  map: { generate: { width: 40, height: 40, ground: grass, terrain: { terrain: water, share: 9 } } }
  seats: [${seat}, ${seat}]
- id: strip
  title: Strip
  spareNames: Osric
  onStart: { startQuest: hold }
  skirmish: true
  map: { rows: "..........\\n.1...2...3\\n..........", legend: { ".": grass } }
  seats: [${seat}, ${seat}]
- id: rock
  title: Rock
  skirmish: true
  map: { rows: "~~~~\\n~1.~\\n~..~\\n~2~~", legend: { ".": grass, "~": water } }
  seats: [${seat}]
- { id: tale, title: Tale, onWin: { startQuest: told }, map: { rows: "1.", legend: { ".": grass } }, seats: [{}] }`,
  },
});
const seats = (count, each = {}) => Array(count).fill(each);

test("the marked scenarios and the named strategies are on offer", () => {
  expect(skirmishOffer(pack)).toMatchObject({
    maps: [
      { scenario: "wilds", generated: { width: 40, height: 40 } },
      { scenario: "strip", generated: null },
      { scenario: "rock", seats: [{}, { strategy: "meek" }] },
    ],
    strengths: [{ id: "meek", name: "Meek" }],
  });
});

test.each([
  [{ scenario: "wilds", seats: seats(2) }],
  [{ scenario: "wilds", size: 96, seats: seats(8) }],
  [{ scenario: "strip", seats: seats(3) }],
])("%j fits", (skirmish) => {
  expect(survey(pack, skirmish).value.starts).toHaveLength(
    skirmish.seats.length,
  );
});

test.each([
  [{ scenario: "tale" }, "has no skirmish map “tale”"],
  [{ scenario: "strip", seats: seats(4) }, "has starts for 3 seats, not 4"],
  [{ scenario: "rock" }, "no room for the “Hall” at 1, 3"],
  [{ seats: seats(3) }, "40 × 40 has room for 2 of these 3 seats"],
  [{ size: 64, seats: seats(5) }, "choose a size of 96 or more"],
  [{ seats: seats(2, { team: 3 }) }, "Every seat is in team 3"],
  [{ seats: [{}, { strategy: "sly" }] }, "Seat 2 asks for the strength “sly”"],
  [{ seats: seats(9) }, "2 to 8 seats"],
  [{ seed: 0.5 }, "whole numbers"],
])("%j is refused", (choices, reason) => {
  const skirmish = { scenario: "wilds", seats: seats(2), ...choices };
  expect(survey(pack, skirmish).reason).toContain(reason);
});

test("the match is on the map that was previewed, and a save keeps the choices", () => {
  const skirmish = {
    scenario: "wilds",
    seed: 7,
    size: 64,
    seats: [{ team: 1 }, { team: 1, strategy: "meek" }, {}],
  };
  const town = new TestTown(pack, { skirmish, seed: 99 });
  const { terrain } = town.state().land;
  expect([...terrain]).toEqual([...survey(pack, skirmish).value.tiles]);
  expect(town.game.standing().players).toMatchObject(
    seats(3, { buildings: { hall: 1 }, units: { worker: 2 } }),
  );

  town.pass(3);
  const { hash } = town.game.standing();
  town.reload();
  expect(town.game.standing().hash).toBe(hash);
  const header = { label: "", savedAt: 0, playthrough: "a", entries: 0 };
  const text = JSON.stringify({ ...header, ...capture(pack, town.game) });
  expect(parseSave(text).value.snapshot.skirmish).toEqual(skirmish);
  expect(parseSave(text.replace('"size":64', '"size":-1')).ok).toBe(false);
});

test("a skirmish's quests are those that nothing else can begin", () => {
  expect([...skirmishQuests(pack)]).toEqual(["hold", "more", "last"]);
  const counted = (setup) =>
    questCount(new TestTown(pack, setup).game.contest.nearest(0).core);
  expect(counted({ scenario: "tale" })).toBe(1);
  expect(counted({ skirmish: { scenario: "strip", seats: seats(2) } })).toBe(3);
});

test("an added seat has a spare name, and a defeat finishes the game and its quests", () => {
  const town = new TestTown(pack, {
    skirmish: { scenario: "strip", seats: seats(3) },
  });
  expect(town.tiles[0].setting.seats.slice(1)).toEqual(["Player 2", "Osric"]);
  expect(town.hud).toMatchObject({
    finale: null,
    objective: "Build",
    settlement: { seatsOut: [] },
  });
  town.order({ type: "demolish", building: 0 });
  town.pass(1);
  expect(town.hud).toMatchObject({
    objective: null,
    settlement: { seatsOut: [0] },
  });
  expect(town.game.contest.nearest(0).core.log.stateOf("hold")).toBe("failed");
  expect(capture(pack, town.game).summary.ending).toBe("Defeat");
});

test("a survey made in turns is the same, though others are made in between", async () => {
  const wilds = (seed) => ({ scenario: "wilds", seed, seats: seats(2) });
  let pauses = 0;
  const made = await inTurns(surveying(pack, wilds(71)), () => {
    survey(pack, wilds(pauses++));
    return Promise.resolve();
  });
  expect(pauses).toBeGreaterThan(2);
  expect(made.ok).toBe(true);
  expect(made).not.toEqual(survey(pack, wilds(72)));
  expect(made).toEqual(survey(pack, wilds(71)));
});

test("a scenario's map that was laid out in stages is not made again", () => {
  const [wilds] = pack.scenarios;
  const stages = [...layingOut(pack, { scenario: "wilds", seed: 73 })];
  expect(stages).toHaveLength(2);
  expect([...planning(pack, wilds, 73)]).toEqual([]);
  expect([...planning(pack, wilds, 74)]).toEqual(stages);
  expect([...layingOut(pack, { scenario: "nowhere", seed: 73 })]).toEqual([]);
});
