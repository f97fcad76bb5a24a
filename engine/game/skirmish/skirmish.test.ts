import { expect, test } from "vitest";
import { capture } from "../saves/capture.ts";
import { parseSave } from "../saves/save-format.ts";
import { TestTown, townPack } from "../test-town.ts";
import { skirmishOffer } from "./offer.ts";
import { survey } from "./survey.ts";

const seat = "{ buildings: hall, units: { worker: 2 } }";
const pack = townPack({
  behaviours: "{ id: worker, tree: rest }",
  files: {
    "settlement/strategies.yaml":
      "[{ id: meek, name: Meek, tree: { all: [] } }, { id: part, tree: { all: [] } }]",
    "settlement/scenarios.yaml": `
- id: wilds
  title: Wilds
  skirmish: true
  map: { generate: { width: 40, height: 40, ground: grass, terrain: { terrain: water, share: 9 } } }
  seats: [${seat}, ${seat}]
- id: strip
  title: Strip
  skirmish: true
  map: { rows: "..........\\n.1...2...3\\n..........", legend: { ".": grass } }
  seats: [${seat}, ${seat}]
- id: rock
  title: Rock
  skirmish: true
  map: { rows: "~~~~\\n~1.~\\n~..~\\n~2~~", legend: { ".": grass, "~": water } }
  seats: [${seat}]
- { id: tale, title: Tale, map: { rows: "1.", legend: { ".": grass } }, seats: [{}] }`,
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
