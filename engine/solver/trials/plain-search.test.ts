import { expect, test } from "vitest";
import { packOf } from "../../game/test-game.ts";
import { Dice } from "./dice.ts";
import { plainSearch } from "./plain-search.ts";
import { randomPack } from "./random-pack.ts";
import { packFrom } from "./written-pack.ts";

const won = "{ id: won, win: true }";

test("tells the fate of the state that typed lines lead to", () => {
  const findings = plainSearch(
    packOf({
      rooms: `[{ id: hall, name: Hall, exits: { down: pit } }, { id: pit, name: Pit }]`,
      items: "{ id: rope, name: rope, location: hall }",
      endings: `
- { id: won, win: true, when: [{ inRoom: pit }, { hasItem: rope }] }
- { id: lost }`,
      game: "reactions: { verb: jump, do: { end: lost } }",
    }),
  );
  expect(findings).toMatchObject({
    endings: ["lost", "won"],
    winnable: true,
    hasDeadEnd: true,
  });
  const routes = [["take rope"], ["down"], ["take rope", "down"], ["jump"]];
  expect(routes.map((commands) => findings.fateAfter({ commands }))).toEqual([
    "alive",
    "dead",
    "won",
    "lost",
  ]);
});

test.each([
  ["{ chance: 0 }", false, true],
  ["{ chance: 100 }", true, false],
  ["{ chance: 0.001 }", true, true],
  ["{ chance: 99.999 }", true, true],
  ["[{ chance: 0.001 }, { not: { chance: 99.999 } }]", true, true],
])("tries every outcome of %s", (when, winnable, hasDeadEnd) => {
  const game = `reactions: { verb: pray, once: true, do: { if: { when: ${when}, then: { end: won } } } }`;
  expect(plainSearch(packOf({ game, endings: won }))).toMatchObject({
    winnable,
    hasDeadEnd,
  });
});

test("finishes where a counter only grows, and gives up where one has no bounds", () => {
  const search = (amount) =>
    plainSearch(
      packOf({
        game: `
reactions:
  - { verb: pray, do: { addCounter: faith } }
  - { verb: curse, do: { addCounter: { id: faith, amount: ${amount} } } }`,
        endings:
          "{ id: won, win: true, when: { counter: { id: faith, atLeast: 9, atMost: 9 } } }",
      }),
      200,
    );
  expect(search(2)).toMatchObject({ winnable: true, hasDeadEnd: true });
  expect(search(-2)).toBeNull();
});

test("has met every state that random typing leads to", () => {
  const nouns = [
    "coin",
    "box",
    "cart",
    "lamp",
    "boots",
    "gate",
    "lever",
    "ring",
    "gem",
    "cook",
  ];
  const lines = [
    ..."up,down,north,south,east,west,in,out,back,1,2,pray,zap,take all,drop all,go to hall,say plugh,accept errand,abandon errand".split(
      ",",
    ),
  ];
  const verbs = [
    "take",
    "drop",
    "use",
    "open",
    "close",
    "lock",
    "enter",
    "empty",
    "talk to",
    "rub",
    "put coin in",
    "use coin on",
  ];
  let walks = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const files = randomPack(seed);
    const findings = plainSearch(packFrom(files), 100);
    const dice = new Dice(seed);
    const known = nouns.filter((noun) =>
      (files.items + files.npcs).includes(noun),
    );
    const commands = [];
    while (findings && commands.length < 40) {
      commands.push(
        dice.percent(50)
          ? dice.pick(lines)
          : `${dice.pick(verbs)} ${dice.pick(known)}`,
      );
      if (commands.length % 20 === 0) {
        expect(
          findings.fateAfter({ commands, seed }),
          `${seed}: ${commands.join(". ")}`,
        ).not.toBe("unseen");
        walks++;
      }
    }
  }
  expect(walks).toBeGreaterThan(30);
});
