import { expect, test } from "vitest";
import { packOf } from "../../game/test-game.ts";
import { solve } from "../solve.ts";
import { locksGame } from "../trials/locks.ts";
import { proofFaults } from "../trials/proof-faults.ts";
import { packFrom } from "../trials/written-pack.ts";

// Enough locks that no survey could go through their combinations.
test.each([
  ["gems", undefined, []],
  ["levers", "pit", [/no way back/u]],
  ["counter", "edibleKey", [/key 1 is still needed/u]],
])("26 locks in the style %s, with %s", (style, planted, reasons) => {
  const files = locksGame({ rooms: 60, locks: 26, seed: 2, style, planted });
  const { complete, winnable, deadEnds } = solve(packFrom(files));
  expect({ complete, winnable }).toEqual({ complete: true, winnable: true });
  expect(deadEnds.map(({ reason }) => reason)).toEqual(
    reasons.map((reason) => expect.stringMatching(reason)),
  );
});

test("a trigger that waits on chance does not make its state impossible", () => {
  const pack = packOf({
    rooms: `
- { id: hall, name: Hall, exits: { down: cellar } }
- { id: cellar, name: Cellar, exits: { up: hall } }`,
    items: `{ id: coin, name: coin, location: player, reactions: { verb: rub, when: { flag: blessed }, do: { end: won } } }`,
    triggers: `{ when: [{ visited: cellar }, { chance: 40 }], do: { if: { when: { inRoom: cellar }, then: { setFlag: blessed } } } }`,
    endings: "{ id: won, win: true }",
  });
  expect(solve(pack).deadEnds).not.toEqual([]);
  expect(proofFaults(pack)).toEqual([]);
});
