import { expect, test } from "vitest";
import { packOf } from "../../game/test-game.ts";
import { plainSearch } from "./plain-search.ts";
import { replayFaults, searchFaults } from "./verdict-faults.ts";

const pack = packOf({
  rooms:
    "[{ id: hall, name: Hall, exits: { down: pit } }, { id: pit, name: Pit }]",
  items:
    "{ id: rope, name: rope, location: hall, reactions: { verb: rub, when: { chance: 20 }, do: { end: won } } }",
  endings: "{ id: won, win: true, when: [{ inRoom: pit }, { hasItem: rope }] }",
});
const findings = plainSearch(pack);
const won = (...walkthrough) => ({
  endings: { won: { reachable: true, walkthrough } },
});
const deadEnd = (...commands) => ({ deadEnds: [{ commands, reason: "" }] });
const right = {
  complete: true,
  winnable: true,
  quests: {},
  ...won("take rope", "down"),
  ...deadEnd("down"),
};

test.each([
  [{}, undefined],
  [{ complete: false }, "Incomplete"],
  [{ winnable: null }, "Winnable"],
  [{ endings: { won: { reachable: false } } }, "Ending won"],
  [{ endings: { won: { reachable: true } } }, "No walkthrough"],
  [won("take rope"), "Wrong end"],
  [won("rub rope"), "Wrong end"],
  [won("frobnicate", "take rope", "down"), "Not understood"],
  [won("take rope", "down", "wait"), "Route too long"],
  [{ deadEnds: [] }, "Has a dead end"],
  [deadEnd("take rope"), "False dead end"],
  [deadEnd("down", "wait"), "Not the fatal move"],
])("a verdict with %j has the fault %s", (change, kind) => {
  const verdict = { ...right, ...change };
  const [fault] = [
    ...searchFaults(pack, verdict, findings),
    ...replayFaults(pack, verdict),
  ];
  expect(fault?.split(":")[0]).toBe(kind);
});
