import { describe, expect, test } from "vitest";
import { packOf } from "../../game/test-game.ts";
import { solve } from "../solve.ts";
import { plainSearch } from "./plain-search.ts";
import { mediumStories } from "./stories/medium.ts";
import { smallStories } from "./stories/small.ts";
import { replayFaults, searchFaults } from "./verdict-faults.ts";

function solved(files, isSmall = true) {
  const pack = packOf(files);
  const verdict = solve(pack);
  expect(replayFaults(pack, verdict)).toEqual([]);
  if (isSmall) {
    expect(searchFaults(pack, verdict, plainSearch(pack))).toEqual([]);
  }
  return verdict;
}

test.each([...smallStories, ...mediumStories])("$title", (story) => {
  const { files, causes, outOfReach = [] } = story;
  const verdict = solved(files, smallStories.includes(story));
  expect(verdict).toMatchObject({ complete: true, winnable: true });
  expect(verdict.endings.won.needsLuck).toBeUndefined();
  const unreached = Object.entries({ ...verdict.endings, ...verdict.quests })
    .filter(([, { reachable, finishable }]) => !(reachable ?? finishable))
    .map(([id]) => id);
  expect(unreached.sort()).toEqual(outOfReach);
  const reported = verdict.deadEnds.map(({ commands, reason }) => ({
    fatal: commands.at(-1),
    reason,
  }));
  for (const { fatal, names } of causes) {
    expect(reported).toContainEqual({
      fatal: expect.stringMatching(fatal),
      reason: expect.stringMatching(names),
    });
  }
  expect(reported).toHaveLength(causes.length);
});

describe("luck", () => {
  const gamble = (keys) => ({
    items: `
id: wheel
name: wheel
location: hall
fixed: true
reactions: { verb: turn, ${keys} do: { if: { when: { chance: 5 }, then: { end: won } } } }`,
    endings: "{ id: won, win: true }",
  });

  test("a gamble that can be repeated needs luck, and is no dead end", () => {
    const { endings, deadEnds } = solved(gamble(""));
    expect(endings.won).toMatchObject({
      reachable: true,
      needsLuck: true,
      seed: expect.any(Number),
    });
    expect(deadEnds).toEqual([]);
  });

  test("a gamble with one try is a dead end when it is lost", () => {
    const { endings, deadEnds } = solved(gamble("once: true,"));
    expect(endings.won).toMatchObject({ reachable: true, needsLuck: true });
    expect(deadEnds).toHaveLength(1);
    expect(deadEnds[0].commands.at(-1)).toMatch(/wheel/);
    expect(deadEnds[0].seed).toEqual(expect.any(Number));
  });

  test("an ending with a longer, certain way needs no luck", () => {
    const { endings } = solved({
      ...gamble(""),
      rooms: `
- { id: hall, name: Hall, exits: { north: yard } }
- { id: yard, name: Yard, exits: { south: hall }, reactions: { verb: pray, do: { end: won } } }`,
    });
    expect(endings.won.needsLuck).toBeUndefined();
  });
});

test("a game that cannot be won is a dead end from the start", () => {
  const verdict = solved({
    items: "{ id: grail, name: grail }",
    endings: "{ id: won, win: true, when: { hasItem: grail } }",
  });
  expect(verdict.winnable).toBe(false);
  expect(verdict.deadEnds).toMatchObject([{ commands: [] }]);
});

test("a counter without bounds is named as the obstacle, and nothing false is proved", () => {
  const verdict = solved(
    {
      game: `
reactions:
  - { verb: pray, do: { addCounter: { id: faith, amount: 2 } } }
  - { verb: curse, do: { addCounter: { id: faith, amount: -2 } } }`,
      endings: `
- { id: odd, when: { counter: { id: faith, atLeast: 7, atMost: 7 } } }
- { id: won, win: true, when: { counter: { id: faith, atLeast: 1000000000 } } }`,
    },
    false,
  );
  expect(verdict).toMatchObject({ complete: false, deadEnds: [] });
  expect(verdict.obstacle).toMatch(/faith/);
  expect(verdict.winnable).not.toBe(false);
  expect(verdict.endings.won.reachable).not.toBe(false);
  expect(verdict.endings.odd.reachable).not.toBe(true);
});

const cellar = (keys = "") => `
- { id: hall, name: Hall, exits: { down: cellar } }
- { id: cellar, name: Cellar, ${keys} }`;
const won = "{ id: won, win: true }";

test.each([
  [
    "a thing is used on itself",
    {
      items:
        "{ id: coin, name: coin, location: hall, tags: metal, reactions: { verb: rub, with: metal, do: { end: won } } }",
      endings: won,
    },
  ],
  [
    "a tool answers for whatever it opens",
    {
      items: `
- { id: crate, name: crate, location: hall, fixed: true, container: true, openable: true }
- { id: bar, name: bar, location: player, reactions: { verb: open, after: true, do: { end: won } } }`,
      endings: won,
    },
  ],
  [
    "what wins from the start can be left behind",
    {
      rooms: cellar(),
      items:
        "{ id: coin, name: coin, location: player, reactions: { verb: throw, do: { end: won } } }",
      endings: won,
    },
  ],
  [
    "a quest that nobody offered cannot make up for a lost thing",
    {
      rooms: cellar("exits: { up: hall }"),
      items: "{ id: coin, name: coin, location: player }",
      npcs: "{ id: cook, name: cook, location: cellar, dialogue: { do: { removeItem: coin } } }",
      quests: "{ id: errand, title: Errand }",
      triggers:
        "{ when: { itemAt: { item: coin, place: cellar } }, do: { offerQuest: errand } }",
      endings: `
id: won
win: true
when:
  - any: [{ questIs: { quest: errand, state: done } }, { itemAt: { item: coin, place: cellar } }]
  - inRoom: hall`,
    },
  ],
  [
    "the game ends with a conversation open",
    {
      rooms: cellar(),
      npcs: "{ id: cook, name: cook, dialogue: { choices: { text: Go., do: { movePlayer: hall } } } }",
      triggers: "{ when: { inRoom: cellar }, do: { talk: cook } }",
      endings: "{ id: won, win: true, when: { inRoom: cellar } }",
    },
  ],
  [
    "the learning breaks off within a line that a rule opens",
    {
      game: "reactions: { verb: sing, do: { talk: cook } }",
      rooms: cellar("dark: true, exits: { up: hall }"),
      items: `
- { id: coin, name: coin, location: hall }
- { id: lamp, name: lamp, location: hall, switchable: true, light: true }`,
      npcs: `
- id: cook
  name: cook
  dialogue:
    do:
      - talk: maid
      - if: { when: [{ inRoom: cellar }, { itemAt: { item: coin, place: cellar } }], then: { end: won } }
- id: maid
  name: maid
  dialogue: [{ when: { any: [{ hasItem: coin }, { hasItem: lamp }] }, text: Thief. }, Hello.]`,
      endings: won,
    },
  ],
  [
    "chance decides the number of a choice",
    {
      npcs: `
id: cook
name: cook
location: hall
dialogue:
  choices: [{ text: Maybe., when: { chance: 50 } }, { text: Done., do: { end: won } }]`,
      endings: won,
    },
  ],
  [
    "the opening has used the first turn's roll",
    {
      rooms: cellar("exits: { up: hall }"),
      items: "{ id: coin, name: coin, location: hall }",
      npcs: "{ id: cook, name: cook, location: hall, dialogue: { when: { chance: 50 }, do: { removeItem: coin } } }",
      triggers: "{ do: { talk: cook } }",
      endings:
        "{ id: won, win: true, when: { itemAt: { item: coin, place: cellar } } }",
    },
  ],
])("the plain search agrees where %s", (_title, files) => {
  expect(solved(files).winnable).toBe(true);
});

test("chance before the first command can decide the game", () => {
  const { endings, deadEnds } = solved({
    rooms: cellar(),
    triggers:
      "{ do: { if: { when: { chance: 50 }, then: { setFlag: blessed } } } }",
    endings:
      "{ id: won, win: true, when: [{ flag: blessed }, { inRoom: cellar }] }",
  });
  expect(endings.won).toMatchObject({ walkthrough: ["down"], needsLuck: true });
  expect(deadEnds).toMatchObject([{ commands: [], seed: expect.any(Number) }]);
});

test("a light that is lost is named, and not what it would have shown", () => {
  const { deadEnds } = solved({
    rooms: cellar("dark: true, exits: { up: hall }"),
    items: `
- { id: key, name: key, location: cellar }
- { id: lantern, name: lantern, location: hall, switchable: true, light: true }`,
    endings: "{ id: won, win: true, when: { hasItem: key } }",
  });
  expect([...new Set(deadEnds.map(({ reason }) => reason))]).toEqual([
    "The lantern is still needed for light, and cannot be found again in the dark of the Cellar.",
  ]);
});

test.each([
  ["use", "use crank on sluice"],
  ["[turn, use]", "turn sluice with crank"],
])("a reaction to %s is worded as its author would", (verb, command) => {
  const { puzzles } = solved({
    items: `
- { id: sluice, name: sluice, location: hall, fixed: true, reactions: { verb: ${verb}, with: crank, do: { end: won } } }
- { id: crank, name: crank, location: player }`,
    endings: won,
  });
  expect(puzzles).toMatchObject([{ command }]);
});
