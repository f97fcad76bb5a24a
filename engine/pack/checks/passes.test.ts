import { describe, expect, test } from "vitest";
import { loadFiles } from "../../game/test-game.ts";
import { formatDiagnostic } from "../diagnostic.ts";

const hall = "- id: hall\n  name: Hall\n";
const yard = "- id: yard\n  name: Yard\n";
const base = { game: "id: g\ntitle: G\nstart: hall\n", rooms: hall };

function problems(files, assets) {
  return loadFiles({ ...base, ...files }, assets).diagnostics.map(
    formatDiagnostic,
  );
}

const counting = (event) =>
  `{ id: q, title: Q, autoStart: true, objectives: { text: T, event: "${event}" } }`;
const talking = (lines) => `{ id: ann, name: Ann, dialogue: [${lines}] }`;
const lamp = "{ id: lamp, name: L, tags: light }";

describe("one warning", () => {
  test.each([
    [
      '"lit" is tested, but nothing sets it. Did you mean "lti"? It is also named at triggers.yaml:1:',
      {
        triggers:
          "[{ when: { flag: lit }, do: { setFlag: lti } }, { when: { flag: lit } }]",
      },
    ],
    [
      "Add { setFlag: lit }",
      { triggers: "{ when: { flag: lit }, do: { clearFlag: lit } }" },
    ],
    [
      'counter "coins" is tested, but nothing changes it',
      { triggers: "{ when: { counter: coins } }" },
    ],
    ["Add { emit: bell }", { quests: counting("bell") }],
    [
      'Did you mean "take:lamp"?',
      { quests: counting("take:lmap"), items: lamp },
    ],
    [
      'Did you mean "give:light"?',
      { quests: counting("gave:light"), items: lamp },
    ],
    ["name one of the pack's building ids", { quests: counting("built:hall") }],
    [
      'quest "a" can never start',
      {
        quests:
          "[{ id: a, title: A }, { id: b, title: B, autoStart: true, requires: a }]",
      },
    ],
    [
      'There is no quest "errnad"',
      {
        quests: "{ id: errand, title: A }",
        triggers: "do: { startQuest: errnad }",
      },
    ],
    [
      'cannot reach the room "yard", nor 1 more beyond it',
      {
        rooms: `${hall}- { id: shed, name: S, exits: { s: yard } }\n${yard}  exits: { n: shed, s: hall }`,
      },
    ],
    [
      'cannot reach the room "yard".',
      {
        rooms: hall + yard,
        items: lamp,
        triggers: "do: { moveItem: { item: lamp, to: yard } }",
      },
    ],
    [
      "No choice leads to this line",
      {
        npcs: talking(
          "Hi, { id: a, entry: false, choices: { text: T, next: b } }, { id: b, entry: false }",
        ),
      },
    ],
    [
      "always opens this line",
      { npcs: talking("{ text: A }, { when: { level: 2 } }, { text: C }") },
    ],
    ['Nothing leads to the ending "dawn"', { endings: "id: dawn" }],
    [
      "those after it are never shown",
      {
        rooms: `${hall}  description: [A, { when: { level: 2 }, text: B }, C]`,
      },
    ],
    [
      "This way north has no",
      { rooms: `${hall}  exits: { north: [{ blocked: No }, hall] }` },
    ],
    [
      "This way north has no",
      { rooms: `${hall}  exits: { n: hall, North: hall }` },
    ],
    [
      'No exit is called "nroth", so this reaction never runs for it. Did you mean "north"?',
      { rooms: `${hall}  reactions: { verb: go, direction: nroth }` },
    ],
  ])("%s", (message, files) => {
    const found = problems(files);
    expect(found).toEqual([expect.stringContaining(message)]);
    expect(found[0]).toContain(": warning: ");
  });
});

describe("no warning", () => {
  test.each([
    ["a flag that is only set", { triggers: "do: { setFlag: lit }" }],
    [
      "a counter that is set",
      {
        triggers:
          "{ when: { counter: n }, do: { setCounter: { id: n, value: 2 } } }",
      },
    ],
    [
      "an event of the engine's",
      { quests: counting("take:light"), items: lamp },
    ],
    [
      "an event of the pack's",
      { quests: counting("take:cover"), triggers: "do: { emit: take:cover }" },
    ],
    [
      "a room that an effect leads to",
      { rooms: hall + yard, triggers: "do: { movePlayer: yard }" },
    ],
    [
      "a room that a seat on a cart is taken to",
      {
        rooms: hall + yard,
        items:
          "[{ id: cart, name: C, location: hall }, { id: seat, name: S, location: cart, enterable: true }]",
        triggers: "do: { moveItem: { to: yard, item: cart } }",
      },
    ],
    [
      "lines after one that is said once, or that a choice leads to",
      {
        npcs: talking(
          "{ once: true }, { choices: { text: T, next: b } }, { id: b }",
        ),
      },
    ],
    [
      "a reaction to a walk into a wall, or to a named exit",
      {
        rooms: `${hall}  exits: { hatch: hall }\n  reactions: { verb: go, direction: [W, hatch] }`,
      },
    ],
    [
      "short texts in brackets, and speech",
      { npcs: talking("{ text: “Well?”, choices: [Yes, No, Why?] }") },
    ],
  ])("%s", (_, files) => {
    expect(problems(files)).toEqual([]);
  });
});

describe("a mistake that hides a rule gives only its own message", () => {
  const rest = {
    rooms: `${hall}  dark: [{ flag: lit }, { counter: coins }]\n${yard}`,
    quests: "{ id: q, title: Q, objectives: { text: T, event: bell } }",
    endings: "id: dawn",
  };
  const effects =
    "[{ setFlag: lit }, { addCounter: coins }, { emit: bell }, { startQuest: q }, { movePlayer: yard }, { end: dawn }]";
  test.each([
    ["This quote is never closed", `- do: ${effects}\n  say: "Oh`],
    ['Unknown key "effects"', `- effects: ${effects}`],
    ["is already given", `- do: { say: A }\n  do: ${effects}`],
    ["must be a whole number", `- delay: ${effects}`],
    ["The list needs no heading", `triggers:\n  - do: ${effects}`],
    ['Write "- id: tide"', `tide:\n  do: ${effects}`],
    ["needs a value", `- do: ${effects.replace("lit", "")}`],
  ])("%s", (message, triggers) => {
    expect(problems({ ...rest, triggers })).toEqual([
      expect.stringContaining(message),
    ]);
  });

  test("a file with the wrong name", () => {
    expect(problems(rest, ["trigger.yaml"])).toEqual([
      "trigger.yaml:1:1: warning: This file is not read. Did you mean to call it triggers.yaml?",
    ]);
  });
});

test("mistakes that have nothing to do with each other each give a message", () => {
  expect(
    problems({
      rooms: `${hall}  drak: { flag: lit }\n${yard}`,
      items: "[{ name: A }, { id: b, name: B, key: quay }]",
      triggers: "when: { questIs: { quest: gone, state: done } }",
      endings: "id: dawn",
    }).map((line) => line.split(": ")[2].slice(0, 18)),
  ).toEqual([
    "Nothing leads to t",
    'The key "id" is mi',
    'Unknown key "drak"',
    'The flag "lit" is ',
    "The player cannot ",
    "There is no quest ",
  ]);
});

test("the source line is cut round the mistake, and inert", () => {
  const rooms = `{ id: hall, name: "${"x".repeat(500)}\u202e", drak: true, description: "${"y".repeat(500)}" }`;
  const [{ source }] = loadFiles({ ...base, rooms }).diagnostics;
  expect(source).toMatch(/^…x+\ufffd", drak: true, description: "y+…$/);
  expect(source).toHaveLength(162);
});
