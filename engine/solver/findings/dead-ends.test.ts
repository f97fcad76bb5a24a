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

test("a route for which there are no words names the command", () => {
  const items = Array.from(
    { length: 8 },
    (_, index) => `- { id: coin${index}, name: coin, location: vault }`,
  );
  const { complete, obstacle } = solve(
    packFrom({
      "game.yaml": "{ id: hoard, title: Hoard, start: vault }",
      rooms: "{ id: vault, name: Vault }",
      items: items.join("\n"),
      endings: "{ id: rich, win: true, when: { hasItem: coin7 } }",
    }),
  );
  expect(complete).toBe(false);
  expect(obstacle).toMatch(
    /"take coin7", on a way to the ending "rich".*same names/u,
  );
});

test("few locks among many rooms are decided too", () => {
  const shape = { style: "counter", planted: "edibleKey" };
  const files = locksGame({ rooms: 200, locks: 6, seed: 1, ...shape });
  const { complete, deadEnds } = solve(packFrom(files));
  expect(complete).toBe(true);
  expect(deadEnds).toHaveLength(1);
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

const street = (length) =>
  Array.from({ length }, (_, at) => {
    const id = (one) => (one === 0 ? "hall" : `room${one}`);
    const exits = [
      at > 0 && `west: ${id(at - 1)}`,
      at < length - 1 && `east: ${id(at + 1)}`,
    ];
    return `- { id: ${id(at)}, name: Room ${at}, exits: { ${exits.filter(Boolean).join(", ")} } }`;
  }).join("\n");

test("a deadline in a game too large to survey is one cause, beside the others", () => {
  const parts = [1, 2, 3, 4].map((at) => `part${at}`);
  const { complete, deadEnds } = solve(
    packOf({
      rooms: street(12),
      items: `
${parts.map((id, at) => `- { id: ${id}, name: ${id}, location: room${2 * at + 1}, edible: ${at === 0} }`).join("\n")}
- { id: bomb, name: bomb, location: hall, fixed: true, reactions: { verb: defuse, when: [${parts.map((id) => `{ hasItem: ${id} }`).join()}], do: { end: won } } }`,
      triggers: "{ id: fuse, delay: 40, do: { end: boom } }",
      endings: "[{ id: won, win: true }, { id: boom }]",
    }),
  );
  expect(complete).toBe(true);
  expect(deadEnds.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/part1 is still needed/u),
    expect.stringMatching(/Too few turns .* "fuse"/u),
  ]);
});

test("a thing can be picked up and put back in one turn", () => {
  const { endings } = solve(
    packOf({
      items: `
- { id: box, name: box, location: hall, container: true, fixed: true }
- { id: coin, name: coin, location: box }`,
      quests: `{ id: touch, title: Touch, autoStart: true, objectives: { text: Touch it, event: "take:coin" } }`,
      endings: `
- { id: thief, when: { hasItem: coin } }
- { id: won, win: true, when: { questIs: { quest: touch, state: done } } }`,
    }),
  );
  expect(endings.won.walkthrough).toEqual(["use coin on box"]);
});
