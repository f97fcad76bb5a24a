import { expect, test } from "vitest";
import { play } from "../../game/test-game.ts";

function start({ room = "[]", fuse = "[]", box = "[]", game = "[]" }) {
  return play({
    game: `reactions: ${game}`,
    rooms: `[{ id: hall, name: Hall, exits: { n: cave }, reactions: ${room} }, { id: cave, name: Cave, dark: true, exits: { s: hall }, reactions: ${room} }]`,
    items: `
- { id: fuse, name: fuse, tags: part, location: hall, reactions: ${fuse} }
- { id: box, name: "fuse box", location: hall, fixed: true, reactions: ${box} }
- { id: lamp, name: lamp, location: player, switchable: true }`,
  });
}

test("are tried in the order room, first object, second object, game", () => {
  const owners = ["room", "fuse", "box", "game"];
  const answers = owners.map((_, from) => {
    const reactions = owners
      .slice(from)
      .map((owner) => [owner, `{ verb: put, say: ${owner} }`]);
    return start(Object.fromEntries(reactions)).type(
      "take fuse",
      "put fuse in box",
    );
  });
  expect(answers).toEqual(owners);
});

test.each([
  "use fuse on box",
  "use box with fuse",
  "put fuse in box",
  "attach the fuse to the box",
  "fix box with fuse",
])("“%s” reaches a use reaction, by tag", (line) => {
  expect(
    start({ box: "{ verb: use, with: part, say: Fits }" }).type(line),
  ).toMatch(/Fits$/);
});

test("without `with`, use matches only alone, and other verbs either way", () => {
  const game = start({
    fuse: "[{ verb: use, say: Alone }, { verb: hit, say: Ouch }]",
  });
  expect(
    ["use fuse", "use fuse on box", "hit fuse", "hit fuse with lamp"].map(
      (line) => /Alone|Ouch/.exec(game.type(line))?.[0],
    ),
  ).toEqual(["Alone", undefined, "Ouch", "Ouch"]);
});

test("use does the obvious action with that action's reactions", () => {
  expect(
    start({ game: "{ verb: switchOn, item: lamp, say: Fizz }" }).type(
      "use lamp",
    ),
  ).toBe("Fizz");
});

test("after runs only on success, and quiet drops the stock sentence", () => {
  const game = start({
    game: "[{ verb: take, after: true, say: Cold }, { verb: drop, after: true, quiet: true, say: Thud }]",
  });
  expect(
    ["take box", "take fuse", "drop fuse"].map((line) => game.type(line)),
  ).toEqual(["The fuse box stays where it is.", "Taken.\nCold", "Thud"]);
});

test("once is spent, comes back with undo, and stays spent in a save", () => {
  const game = start({
    fuse: "[{ verb: rub, once: true, say: First }, { verb: rub, once: true, say: Second }]",
  });
  expect([game.type("rub fuse"), game.type("undo", "rub fuse")]).toEqual([
    "First",
    "First",
  ]);
  game.reload();
  expect(game.type("rub fuse")).toBe("Second");
});

test("an implicit step cannot get round a guard, and takes no turn of its own", () => {
  const game = start({
    fuse: "{ verb: take, say: Hot }",
    box: "{ verb: use, with: fuse, say: Fits }",
  });
  expect(game.type("use fuse on box")).toBe("(first taking the fuse)\nHot");
  expect(game.report.turn).toBe(1);
});

test("any spares its exceptions and the game's commands, and runs when darkness hides the noun", () => {
  const game = start({
    room: "{ verb: any, exceptVerbs: [go, look], say: Grue }",
  });
  expect(
    ["take fuse", "look", "help", "n", "take gold"].map(
      (line) => game.type(line) === "Grue",
    ),
  ).toEqual([true, false, false, false, true]);
});

test("a word that only does the same as an action is a verb of its own to an author", () => {
  const game = start({
    fuse: "{ verb: steal, say: Thief }",
    room: "{ verb: bow, do: { setFlag: polite } }",
  });
  expect(
    ["steal fuse", "take fuse", "laugh", "bow"].map((line) => game.type(line)),
  ).toEqual(["Thief", "Taken.", "It passes unremarked.", "Done."]);
});

test("a direction narrows a room's reaction", () => {
  const game = start({ room: "{ verb: go, direction: S, say: No }" });
  expect([game.type("n") === "No", game.type("s") === "No"]).toEqual([
    false,
    true,
  ]);
});

test("a new word becomes a verb in all three forms", () => {
  const game = start({
    room: "{ verb: xyzzy, say: Pop }",
    box: "[{ verb: frob, with: fuse, say: Both }, { verb: frob, say: One }]",
  });
  expect(
    [
      "xyzzy",
      "frob box",
      "frob the box with the fuse",
      "frob lamp",
      "frob",
    ].map((line) => game.type(line)),
  ).toEqual([
    "Pop",
    "One",
    "Both",
    "Nothing happens.",
    "What do you want to frob?",
  ]);
});

test("an engine verb gains the forms that a reaction needs, and synonyms follow", () => {
  const game = start({
    box: "[{ verb: pray, say: Amen }, { verb: hang, with: lamp, say: Hung }, { verb: pick, say: Click }]",
    room: "{ verb: climb, say: Up }",
  });
  expect(
    ["pray at box", "put lamp on box", "pick box", "take box", "climb"].map(
      (line) => game.type(line),
    ),
  ).toEqual(["Amen", "Hung", "Click", "The fuse box stays where it is.", "Up"]);
});

test.each([
  [
    "say",
    "open sesame",
    [
      'say "Open, Sesame!"',
      "say open sesame to box",
      "shout open sesame",
      "open sesame",
    ],
    ["say open", "say sesame open"],
  ],
  [
    "type",
    "0471",
    ["type 0471", "enter 0-4-7-1 on box", "type 0471 into the box"],
    ["type 471", "type 0471 9"],
  ],
  ["set", "12", ["set box to 12", "turn the box to 12"], ["set box to 2"]],
])("%s listens for “%s”", (verb, words, right, wrong) => {
  const game = start({ box: `{ verb: ${verb}, words: ${words}, say: Click }` });
  expect(
    [...right, ...wrong].filter((line) => game.type(line) === "Click"),
  ).toEqual(right);
});
