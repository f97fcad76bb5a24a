import { describe, expect, test } from "vitest";
import { loadFiles } from "../game/test-game.ts";
import { formatDiagnostic } from "./diagnostic.ts";

const game = "id: g\ntitle: G\nstart: hall\n";
const rooms = "- id: hall\n  name: Hall\n";

function problems(files, assets) {
  return loadFiles({ game, rooms, ...files }, assets).diagnostics.map(
    formatDiagnostic,
  );
}

describe("one mistake gives one message, at its place", () => {
  test.each(
    [
      ['  description: "Salt\n', "3:16: error: This quote is never closed."],
      [
        "  exits: { north: hall\n",
        "3:10: error: This bracket is never closed with }",
      ],
      [
        "  description: “Salt.”\n  aliases: [“a”]\n",
        "3:16: warning: Curly quotes are not quotes",
      ],
      ["  exits: { n: “hall” }\n", "3:15: error: Curly quotes are not quotes"],
      [
        "  description: [Cold, damp, and dark.]\n",
        '3:17: warning: A comma ends a text inside [ ], so "Cold" and "damp"',
      ],
      [
        "  description: { oneOf: [Well, well., Hm.] }\n",
        "warning: A comma ends a text inside [ ]",
      ],
      [
        "  reactions: { verb: jump, say: Oh, do, please }\n",
        'error: YAML takes "do" for a key, because a comma',
      ],
      [
        "  reactions:\n    verb: push, pull\n",
        "4:11: error: Without brackets this is one entry, commas and all. Write [push, pull].",
      ],
      [
        '  description:\n    - text "Salt."\n',
        '4:7: error: The key "text" needs a colon and a space',
      ],
      [
        "  exits:\n    \u00a0north: hall\n",
        "4:1: error: This line has a non-breaking space",
      ],
      [
        "  exits: { n: yard, s: yard }\n- name: Yard\n",
        '4:3: error: The key "id" is missing',
      ],
      [
        "  exits: { n: yard, s: yard }\n- { id: yrad, name: Y }\n",
        'Did you mean "yrad"? It is also named at rooms.yaml:3:24.',
      ],
      ["\tdescription: x\n", "3:1: error: This line is indented with a tab."],
      ["  description: He said: hi\n", "3:16: error: This text holds a colon"],
      [
        "  description: *Bang* it went\n",
        "error: YAML gives a special meaning to a text that starts with *",
      ],
      [
        "  description: *Bang*\n",
        '3:16: error: YAML takes "*Bang*" for an alias',
      ],
      [
        "  description: Room #3\n",
        '3:16: error: YAML takes "#3" for a comment',
      ],
      [
        "  description: Room # 3\n",
        '3:16: warning: YAML takes "# 3" for a comment',
      ],
      [
        "  description: {name}\n",
        '3:17: error: YAML takes "name" for a key, because a text starts with {',
      ],
      ["  dark: { flag: !lit }\n", '3:17: error: YAML takes "!" for a tag.'],
      [
        "  descripton: x\n",
        '3:3: error: Unknown key "descripton". Did you mean "description"?',
      ],
      [
        "  name: Again\n",
        '3:3: error: The key "name" is already given on line 2.',
      ],
      [
        "  exits: { north: hal }\n",
        '3:19: error: There is no room "hal". Did you mean "hall"?',
      ],
      ["  exits: { north: }\n", '3:12: error: "north" needs a value.'],
      [
        "  exits: { north: { when: { level: 2 } } }\n",
        "3:19: error: This exit leads nowhere.",
      ],
      [
        "  dark: maybe\n",
        '3:9: error: "dark" must be true or false, or a list, but this is "maybe".',
      ],
      [
        "  dark: { levl: 2 }\n",
        '3:11: error: Unknown condition "levl". Did you mean "level"?',
      ],
      [
        "  dark: { setFlag: x }\n",
        '3:11: error: "setFlag" is an effect, and this is the place for conditions.',
      ],
      [
        "  dark: { chance: 5, level: 2 }\n",
        "3:9: error: Each condition has one key",
      ],
      [
        "  dark: { hasItem: hall }\n",
        '3:20: error: There is no item or tag "hall": that id belongs to a room.',
      ],
      [
        "  dark: { chance: 120 }\n",
        '3:19: error: "percent" must be at most 100',
      ],
      [
        "  reactions: { verb: jump, when: lit }\n",
        '3:34: error: Each entry of "when" must be a condition, such as',
      ],
      [
        "  reactions: { verb: jump, say: Up, up }\n",
        '3:37: error: YAML takes "up" for a key, because a comma',
      ],
      [
        "  reactions: { verb: exmaine }\n",
        '3:22: warning: "exmaine" becomes a new verb of this pack. Did you mean "examine"?',
      ],
      [
        "  picture: art/Hall.svg\n",
        '3:12: error: There is no file "art/Hall.svg" in this pack. Did you mean "art/hall.svg"?',
      ],
      [
        "- id: hall\n  name: B\n",
        '3:7: error: The id "hall" is already used by the room at rooms.yaml:1:7.',
      ],
      ["- id: a b\n  name: B\n", '3:7: error: "a b" cannot be an id'],
      ["- id: yard\n", '3:3: error: The key "name" is missing here.'],
      [
        "  exits: { n: yard }\n- { id: yard, nmae: Y }\n",
        '4:15: error: Unknown key "nmae".',
      ],
      [
        "  dark: &a [{ not: *a }]\n",
        'error: The anchor "a" is used inside itself.',
      ],
      [
        `  dark: ${"{ not: ".repeat(70)}{ flag: x }${" }".repeat(70)}\n`,
        "nested more than 64 levels",
      ],
      [
        `  dark: ${"[".repeat(50_000)}${"]".repeat(50_000)}\n`,
        "nested more than 64 levels",
      ],
    ].map(([text, message]) => [message, text]),
  )("%s", (message, text) => {
    expect(problems({ rooms: rooms + text }, ["art/hall.svg"])).toEqual([
      expect.stringContaining(message),
    ]);
  });

  test.each(
    [
      [{ game: "" }, "game.yaml:1:1: error: This file is empty."],
      ...[
        ["onWin", "an effect"],
        ["winWhen", "a condition"],
      ].map(([key, kind]) => [
        {
          "settlement/scenarios": `{ id: s, title: S, map: { file: m.tmx }, seats: [{}], ${key}: rich }`,
        },
        `Each entry of "${key}" must be ${kind}, such as`,
      ]),
      [
        { "settlement/strategies": "{ id: s, tree: { all: [attack] } }" },
        'Each entry of "all" must be a mapping of keys and values, but',
      ],
      [
        { game: `${game}format: 2` },
        "game.yaml:4:9: error: This pack has format 2",
      ],
      [
        { game: "id: g\ntitle: G" },
        'game.yaml:1:1: error: The pack has rooms, but does not say where the story begins. Add "start: hall".',
      ],
      [
        { "game.yml": game },
        "game.yml:1:1: error: The pack already has game.yaml.",
      ],
      [
        {
          rooms: Uint8Array.from([..."- id: hall\n  name: Caf\xe9"], (c) =>
            c.charCodeAt(0),
          ),
        },
        "rooms.yaml:2:12: error: The bytes here are not valid text.",
      ],
      [
        {
          items:
            "[{ id: a, name: A, location: b }, { id: b, name: B, location: a }]",
        },
        "is inside itself: a → b → a.",
      ],
      [
        { quests: "[{ id: a, title: A }, { id: a, title: B }]" },
        'quests.yaml:1:29: error: The id "a" is already used',
      ],
      [
        { quests: "{ id: a, title: A, autoStart: true, requires: a }" },
        "requires itself",
      ],
      [
        {
          quests: "{ id: a, title: A, offered: true, objectives: { text: T } }",
        },
        'needs either "completion"',
      ],
      [
        {
          quests:
            "{ id: a, title: A, offered: true, objectives: { text: T, event: enter:hall, optional: true } }",
        },
        'warning: This quest has no "handIn"',
      ],
      [
        { triggers: "{ do: { startQuest: ghost } }" },
        'triggers.yaml:1:21: warning: There is no quest "ghost".',
      ],
      [
        {
          npcs: "[{ id: a, name: A, dialogue: { id: hi } }, { id: b, name: B, dialogue: { choices: { text: T, next: hi } } }]",
        },
        'There is no line "hi".',
      ],
      [
        { tutorial: "steps: { instruction: I, expect: lokk }" },
        'There is no action "lokk". Did you mean "look"?',
      ],
      [
        { messages: "messages: { takn: X }" },
        'messages.yaml:1:13: error: There is no message "takn". Did you mean "taken"?',
      ],
    ].map(([files, message]) => [message, files]),
  )("%s", (message, files) => {
    expect(problems(files)).toEqual([expect.stringContaining(message)]);
  });

  test("a file that is one slip from being read is pointed out", () => {
    expect(
      problems({}, [
        "item.yaml",
        "quests.yaml.txt",
        "notes.yaml",
        ".rooms.yaml",
      ]).map((line) => line.split(":")[0]),
    ).toEqual(["item.yaml", "quests.yaml.txt"]);
  });
});

test("all mistakes come in one pass, also after a syntax error, and cause no others", () => {
  const found = problems({
    rooms: `${rooms}  exits: { n: yard, s: void }\n- id: yard\n  name: "Yard\n- id: lane\n  nam: Lane\n- id: mews\n  name: a: b\n`,
    items: "{ id: x, name: X, location: mews, fixed: 3 }",
  });
  expect(found.map((line) => line.split(": ")[0])).toEqual([
    "items.yaml:1:42",
    "rooms.yaml:3:24",
    "rooms.yaml:5:9",
    "rooms.yaml:7:3",
    "rooms.yaml:9:9",
  ]);
});

test("aliases that expand without bound are refused", () => {
  const layers = Array.from(
    { length: 12 },
    (_, n) =>
      `- when: &a${n + 1} [${Array(9).fill(`{ all: *a${n} }`).join(", ")}]`,
  );
  expect(
    problems({
      triggers: ["- when: &a0 [{ level: 2 }]", ...layers].join("\n"),
    }),
  ).toEqual([expect.stringContaining("more than 1,000,000 values")]);
});

describe("files as people save them give the same pack", () => {
  const clean =
    '- id: hall\n  name: "007"\n  dark: true\n  exits: { n: yard }\n  aliases: ["no"]\n- id: yard\n  name: "Café"\n  dark: true\n';
  const utf16 = (text) =>
    new Uint8Array(
      Uint16Array.from([0xfeff, ...[...text].map((c) => c.charCodeAt(0))])
        .buffer,
    );
  const [first, second] = clean.split(/(?=- id: yard)/);

  test.each([
    [
      "CRLF and a byte-order mark",
      { rooms: `\ufeff${clean.replaceAll("\n", "\r\n")}` },
    ],
    ["UTF-16", { rooms: utf16(clean) }],
    ["another name", { "Rooms.YML": clean }],
    [
      "a folder",
      {
        "rooms/2.yaml": first,
        "rooms/more/10.json": '{ "id": "yard", "name": "Café", "dark": true }',
      },
    ],
    ["documents", { rooms: `%YAML 1.1\n---\n${first}---\n${second}---\n` }],
    [
      "plain values",
      {
        rooms: clean
          .replaceAll('"', "")
          .replace("[no]", "no")
          .replace("true", "yes"),
      },
    ],
    [
      "a merge key",
      {
        rooms: clean
          .replace("dark: true", "<<: &d { dark: true }")
          .replace(/dark: true\n$/, "<<: *d"),
      },
    ],
    [
      "empty files and keys",
      {
        rooms: `${clean}  exits:\n`,
        quests: "",
        items: "# none yet\n",
        tutorial: "---\n",
      },
    ],
  ])("%s", (_, files) => {
    expect(loadFiles({ game, ...files })).toEqual(
      loadFiles({ game, rooms: clean }),
    );
    expect(loadFiles({ game, ...files }).diagnostics).toEqual([]);
  });

  test("accents in ids, composed or not", () => {
    const { pack } = loadFiles({
      game: `${game}counters: { cafe\u0301s: 3 }`,
      rooms,
      triggers: "do: { addCounter: caf\u00e9s }",
    });
    expect(pack.game.counters).toEqual({ "caf\u00e9s": { start: 3 } });
  });

  test("non-breaking spaces that indent a poem", () => {
    const poem = `${rooms}  description: |\n    Salt\n    \u00a0and: tar\n`;
    expect(problems({ rooms: poem })).toEqual([]);
  });

  test("an anchor used hundreds of times", () => {
    const items = Array.from(
      { length: 500 },
      (_, n) => `- { id: i${n}, name: ${n === 0 ? "&n pebble" : "*n"} }`,
    );
    expect(
      loadFiles({ game, rooms, items: items.join("\n") }).pack.items.at(-1),
    ).toEqual({ id: "i499", name: "pebble" });
  });
});

test("the place of a mistake is still known in a long line that was cut", () => {
  const long = `- { id: hall, name: "${"x".repeat(400)}", exits: { north: void } }`;
  const [{ source, sourceColumn }] = loadFiles({
    game,
    rooms: long,
  }).diagnostics;
  expect(source.slice(sourceColumn - 1)).toBe("void } }");
});
