import { describe, expect, test } from "vitest";
import { packOf, play } from "../game/test-game.ts";

const switches = `reactions:
  - { verb: one, do: { setFlag: one } }
  - { verb: two, do: { setFlag: two } }
  - { verb: three, do: { setFlag: three } }
  - { verb: zap, do: { failQuest: q } }
  - { verb: tick, do: { emit: tick } }
`;

const staged = (...stages) => ({
  game: switches,
  quests: `- { id: q, title: "Q", autoStart: true, stages: [${stages.join(", ")}] }`,
});
const stage = (text, flag, more = "") =>
  `{ objective: "${text}", completion: { flag: ${flag} } ${more} }`;

describe("stages", () => {
  test("a stage met early is caught up with, in the announced order", () => {
    const game = play(
      staged(
        stage("First", "one", ', onComplete: { say: "Reward." }'),
        stage("Second", "two"),
      ),
    );
    expect(game.opening).toContain("New quest: Q");
    expect(game.type("two")).toBe("Done.");
    expect(game.type("one").split("\n")).toEqual([
      "Reward.",
      "✓ Objective complete: First",
      "✓ Objective complete: Second",
      "Quest complete: Q",
    ]);
    expect(game.printed.slice(2).map(({ style }) => style)).toEqual([
      "heading",
      "heading",
      "heading",
    ]);
    expect(game.type("wait")).toBe("Time passes.");
  });

  test("one turn finishes a chain of quests, whatever their order in the file", () => {
    const game = play({
      game: switches,
      quests: `
- { id: last, title: "Last", autoStart: true, requires: middle }
- { id: middle, title: "Middle", autoStart: true, stages: ${stage("M", "paid")} }
- { id: q, title: "Q", autoStart: true, stages: ${stage("Q", "one")}, onComplete: { setFlag: paid } }`,
      endings: "{ id: won, when: { questIs: { quest: last, state: done } } }",
    });
    game.type("one");
    expect(game.report.ending).toBe("won");
  });

  test("a watched objective stays met", () => {
    const game = play({
      rooms:
        "[{ id: hall, name: Hall, exits: { n: yard } }, { id: yard, name: Yard, exits: { n: lane } }, { id: lane, name: Lane }]",
      quests: `{ id: q, title: Q, autoStart: true, objectives: [{ text: A, completion: { inRoom: yard } }, { text: B, completion: { inRoom: lane } }] }`,
    });
    expect(game.type("n", "n")).toContain("Quest complete: Q");
  });

  test("a story quest takes no place, cannot be abandoned, and starts again on retry without paying twice", () => {
    const game = play(
      staged(
        stage("First", "one", ", onComplete: { addCounter: paid }"),
        stage("Second", "two"),
      ),
    );
    expect(game.type("abandon q")).toContain("cannot be abandoned");
    expect(game.type("one", "zap", "retry q")).toContain("New quest: Q");
    expect(game.hud.objective).toBe("Second");
    expect(game.game.snapshot().state.counter).toEqual({ paid: 1 });
  });

  test("startQuest with an unknown id warns, and play goes on", () => {
    const game = play({
      game: 'reactions: { verb: jump, do: [{ startQuest: ghost }, { say: "On." }] }',
    });
    expect(game.type("jump")).toMatch(/no quest “ghost”.*\nOn\./);
  });
});

describe("a save after the author's edit", () => {
  const [first, second, third] = [
    stage("First", "one"),
    stage("Second", "two"),
    stage("Third", "three"),
  ];

  test.each([
    [
      "inserts a stage before it",
      [stage("New", "never"), first, second, third],
      "Second",
    ],
    ["mends a typo in it", [first, stage("Second!", "two"), third], "Second!"],
    ["removes the stage before it", [second, third], "Second"],
  ])("stays in its stage when the author %s", (_, stages, objective) => {
    const game = play(staged(first, second, third));
    game.type("one");
    expect(game.reload(packOf(staged(...stages)))).toBe("");
    expect(game.hud.objective).toBe(objective);
    game.type("two");
    expect(game.hud.objective).toBe("Third");
  });

  test("starts a quest that is new, at once", () => {
    const game = play({});
    expect(game.reload(packOf(staged(first)))).toBe("New quest: Q");
  });

  test("follows an id through both at once, with its count", () => {
    const counted = (text) =>
      `{ id: s, objectives: { text: "${text}", event: tick, count: 3 } }`;
    const game = play(staged(first, counted("Tock")));
    game.type("one", "tick");
    game.reload(packOf(staged(third, first, counted("Tick"))));
    expect(game.hud.objective).toBe("Tick (1/3)");
  });
});

describe("counts after the author's edits", () => {
  const counting = (...objectives) =>
    staged(
      `{ objectives: [${objectives.map(([text, event]) => `{ text: ${text}, event: ${event}, count: 5 }`).join(", ")}] }`,
    );

  test("follow their objectives through one edit after another, and back through undo", () => {
    const game = play(counting(["A", "tick"], ["B", "tock"]));
    game.type("tick", "tick");
    game.reload(packOf(counting(["C", "tick"], ["B", "tock"], ["A", "tick"])));
    game.type("tick");
    expect(game.report.quests.q.progress).toEqual({ C: 1, B: 0, A: 3 });
    game.reload(packOf(counting(["C", "tick"], ["B", "tock"], ["Aa", "tick"])));
    expect(game.report.quests.q.progress).toEqual({ C: 1, B: 0, Aa: 3 });
    game.reload(packOf(counting(["A", "tick"], ["C", "tick"])));
    game.type("undo");
    expect(game.report.quests.q.progress).toEqual({ A: 2, C: 0 });
  });

  test("do not pass from a removed objective to the one that moves up", () => {
    const game = play(counting(["A", "tick"], ["B", "tock"]));
    game.type("tick");
    game.reload(packOf(counting(["B", "tock"])));
    expect(game.report.quests.q.progress).toEqual({ B: 0 });
  });
});

describe("the engine's events", () => {
  const counting = (event) => ({
    items: `
- { id: oak, name: "oak log", tags: wood, location: hall }
- { id: ash, name: "ash log", tags: wood, location: sack }
- { id: elm, name: "elm log", tags: wood }
- { id: sack, name: "sack", container: true, location: hall }`,
    npcs: `{ id: tom, name: Tom, location: hall, reactions: [{ verb: kiss, do: { giveItem: elm } }, { verb: give, with: ash, do: { removeItem: ash } }] }`,
    quests: `{ id: q, title: Q, autoStart: true, objectives: { id: n, text: N, event: "${event}", count: 9 } }`,
  });

  test("an item counts afresh in the next stage", () => {
    const wood = "{ objectives: { text: N, event: 'take:wood' } }";
    const game = play({ ...counting("take:wood"), ...staged(wood, wood) });
    game.type("take oak");
    expect(game.report.quests.q.state).toBe("active");
    expect(game.type("drop oak", "take oak")).toContain("Quest complete: Q");
  });

  test.each([
    ["take:wood", "take oak. drop oak. take oak", 1],
    ["take:wood", "take sack. take ash. kiss tom", 2],
    ["take:oak", "take all", 1],
    ["give:wood", "give oak to tom. give ash to tom", 2],
    ["talk:tom", "talk to tom. g", 2],
  ])("%s after “%s” counts %i", (event, line, count) => {
    const game = play(counting(event));
    game.type(line);
    expect(game.report.quests.q.progress.n).toBe(count);
  });
});
