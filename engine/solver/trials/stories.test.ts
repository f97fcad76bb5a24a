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
