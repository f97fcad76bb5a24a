import { describe, expect, test } from "vitest";
import { packOf, play, TestGame } from "../../game/test-game.ts";
import { kitchen } from "./test-kitchen.ts";

const pack = packOf(kitchen);

/** Plays lines split by `|`. */
function after(lines, from = pack) {
  const game = new TestGame(from);
  game.type(...lines.split(" | "));
  return game;
}

function outcome(lines, from) {
  const { game, printed, reply, shown } = after(lines, from);
  const prose = printed.filter(({ style }) => style === "prose").at(-1);
  return { state: game.snapshot().state, prose, reply, shown };
}

/** Each plain command, and other ways to say it. */
const sameAs = {
  "take lamp": [
    "could you please pick up that lantern?",
    "I'd like to carefully take the dented lamp, please",
    "OK, let's grab the lamp!!",
    "take the lamp from the floor",
    "take | the brass one",
    "tak teh lamp",
    "taking lamp",
    "take brsas lamp",
    "take lanter",
    "take brasslamp",
    "take brass lamb",
    "I pick the lamp up off the floor",
    "take the wretched lamp",
    "take lntrn",
    "take lan tern",
    "take torch",
    "take zzz | oops lamp",
    "TAKE LÄMP",
  ],
  "take blue ball": [
    "take ball | 2",
    "take ball | the second one",
    "take ball | Blue.",
    "take the second ball",
    "take | ball | blue",
    "take ball | 9 | blue",
  ],
  "take red ball and blue ball": [
    "take both balls",
    "take the red and blue balls",
    "take all the balls",
    "take ball | both",
    "take 2 balls",
  ],
  "take red ball | take blue ball": [
    "take red ball | take ball",
    "take a ball | g",
  ],
  "take red ball | n": [
    "take ball then go north | red",
    "take red ball & n",
    "grab red ball n go north lol",
    "take red ball go north",
    "take red ball, then walk north.",
  ],
  "put red ball in box": [
    "put ball in box | 1",
    "put red ball | box",
    "put red ball box",

    "put red ball | in the box",
    "insert the red ball inside the box",
    "put red ball ni box",
  ],
  "put key on table | take key": [
    "put key on table | take the key off the table",
    "put key on table | take it",
  ],
  "put key in box | close box": ["put key in box | shut it"],
  "take key | unlock chest with key": [
    "take key | unlock chest",
    "take key | use key",
    "take key | use chest with key",
    "take key | unlock chest with it",
    "take key | try the key in the chest",
  ],
  "wear hat | take off hat": [
    "put hat on | remove it",
    "put on the hat | take the hat off",
  ],
  "give apple to mary": [
    "offer her the apple",
    "hand the apple over to the cook",
    "give apple",
  ],
  "turn on lamp": ["lamp on", "lite lamp"],
  "eat apple": ["eat the food"],
  "talk to mary": [
    "chat w mary",
    "talk to the woman",
    "chat with the lady in the kitchen",
    "hello mary",
    "mary, hello",
    "speak",
    "say hi to the cook",
  ],
  up: [
    "climb the ladder",
    "go upstairs",
    "take the ladder",
    "go up the ladder",
    "use wooden ladder",
    "climb",
  ],
  north: [
    "go | north",
    "run northwards",
    "go north to the garden",
    "keep going north",
  ],
  "n | e | go to kitchen": [
    "n, e | kitchen",
    "n, e | go back to mary",
    "n, e | go to the warm kitchen",
    "n then e | go back to the kitchen",
    "n. e | go kitchn",
    "n and e | return to kit",
  ],
  "n | e": [
    "n | go through the green door",
    "n | enter door",
    "n | take the green door",
  ],
  "close box": ["pull the box shut"],
  "take key and apple": ["take the key and then the apple"],
  "put key on table | put apple in box": [
    "put the key on the table and the apple in the box",
  ],
  "take lamp | take lamp": ["take lamp | take lamp from table"],
  "shake lamp": [
    "give the lamp a good shake",
    "have a shake of the lamp",
    "shake at lamp",
  ],
  help: ["how do I play this game?"],
  hint: [
    "hints",
    "clue",
    "I'm stuck",
    "give me a hint",
    "could I have a hint",
    "can you give me another clue, please?",
    "any hints?",
    "help, I am completely stuck",
  ],
  "x lamp": [
    "how heavy is the lamp?",
    "examine the markings on the lamp",
    "look in the lamp",
    "x the kitchen lamp",
    "x little lamp",
    "x lamp of brass",
    "lamp",
    "take a closer look at the lamp",
    "what's the lamp?",
    "look at the lamp again",
    "examine lamp closely",
  ],
  i: [
    "my items",
    "what am I carrying?",
    "check my pockets",
    "invnetory",
    "take | inventory",
  ],
  look: [
    "look around the room",
    "take ball | look",
    "examine the kitchen",
    "lok",
  ],
  quests: [
    "which quests do I still have?",
    "what am I supposed to do",
    "show me the journal",
    "what should I do?",
  ],
};

describe("says the same in other words", () => {
  test.each(
    Object.entries(sameAs).flatMap(([plain, others]) =>
      others.map((other) => [other, plain]),
    ),
  )("“%s” is “%s”", (other, plain) => {
    const expected = outcome(plain);
    expect(expected.reply.understood).toBe(true);
    expect(outcome(other)).toEqual(expected);
  });
});

describe("asks back, and takes no turn for it", () => {
  test.each([
    [
      "take ball",
      "Which do you mean, the red ball or the blue ball?\n1. the red ball\n2. the blue ball",
    ],
    ["take", "What do you want to take?"],
    ["put the key", "What do you want to put the key in?"],
    ["go", "Where do you want to go?"],
    ["ask mary", "What do you want to ask mary about?"],
  ])("“%s”", (line, question) => {
    const game = new TestGame(pack);
    expect(game.type(line)).toBe(question);
    expect([game.reply.understood, game.report.turn]).toEqual([true, 0]);
  });

  test("an answer may be a verb, and may be clicked", () => {
    const keys = packOf({
      items:
        "[{ id: a, name: light key, location: hall }, { id: b, name: lock key, location: hall }, { id: c, name: watch, location: hall }]",
    });
    expect(after("take key | lock", keys).report.inventory).toEqual(["b"]);
    expect(after("take | watch", keys).report.inventory).toEqual(["c"]);
    const game = after("take key", keys);
    game.submit({ type: "choose", number: 1 });
    expect(game.report.inventory).toEqual(["a"]);
  });
});

describe("says which word failed, and changes nothing", () => {
  test.each([
    ["frobnicate lamp", "I don’t know the verb “frobnicate”."],
    ["take the sword", "You can’t see any “sword” here."],
    ["take green ball", "You can’t see any “green ball” here."],
    ["put key in vault", "You can’t see any “vault” here."],
    ["put key on range", "There is nothing more to the range"],
    ["take lamp and sword", "You can’t see any “sword” here."],
    ["x pans", "There is nothing more to the pans"],
    ["take sword from box", "You can’t see any"],
    ["take lamp oil", "You can’t see any"],
    ["take gold key", "You can’t see any"],
    ["unlock chest with banana", "“banana”"],
    ["throw sword at mary", "“sword”"],
    ["do not take the lamp", "I understood"],
    ["take it", "I am not sure what “it” stands for."],
    ["inventory lamp", "I understood “inventory”, but not “lamp”."],
    ["!!!", "I found no words"],
    ["3", "nothing to choose from"],
    // Real words are not typos, and what is unseen is neither found nor guessed at.
    ["rake lamp", "I don’t know the verb “rake”."],
    ["take lamb", "You can’t see any “lamb” here."],
    ["take ruby", "You can’t see any “ruby” here."],
    ["take spdae", "You can’t see any “spdae” here."],
    ["x wall", "There is nothing more to the wall"],
    ["x".repeat(1001), "at most 1000 characters"],
  ])("“%s”", (line, answer) => {
    const game = new TestGame(pack);
    expect(game.type(line)).toContain(answer);
    expect([game.reply.understood, game.report.turn]).toEqual([false, 0]);
  });
});

test("a typo with two fair readings is left to oops", () => {
  const boxes = packOf({
    items:
      "[{ id: key, name: key, location: player }, { id: a, name: box, container: true, location: hall }, { id: b, name: bio, container: true, location: hall }]",
  });
  const game = new TestGame(boxes);
  expect(game.type("put key in bxo")).toBe("You can’t see any “bxo” here.");
  expect(game.type("oops box")).toBe("You put the key in the box.");
});

test("a catch-all for passwords or codes leaves other commands alone", () => {
  const guarded = packOf({
    ...kitchen,
    items: `{ id: door, name: "door", aliases: "open door", location: hall, scenery: true, reactions: [{ verb: [say, type], say: Wrong }, { verb: open, say: Stuck }] }`,
    npcs: "",
  });
  const game = new TestGame(guarded);
  expect(
    ["say hello there", "open door", "xqzzy", "enter punt"].map((line) =>
      game.type(line).slice(0, 7),
    ),
  ).toEqual(["Wrong", "Stuck", "I don’t", "You can"]);
  expect(after("north", guarded).report.room).toBe("garden");
});

test("a correction is announced", () => {
  expect(new TestGame(pack).type("tkae lmap")).toBe("(take lamp)\nTaken.");
});

test.each(["again", "try again", "g. g"])(
  "“%s” as the first command gets a short answer",
  (line) => {
    expect(new TestGame(pack).type(line)).toBe(
      "There is no command to repeat yet.",
    );
  },
);

test("a chain stops at a move that fails", () => {
  expect(after("take lamp. west. drop lamp").report.inventory).toEqual([
    "lamp",
  ]);
});

test.each([
  ["save", ""],
  ["save the game", ""],
  [
    "save Before the Storm. Part 2, then (maybe)!",
    "Before the Storm. Part 2, then (maybe)!",
  ],
  ['save as "../été"', "../été"],
  ["n. save go north and look", "go north and look"],
])("“%s” keeps its label as typed", (line, label) => {
  expect(after(line).reply.request).toEqual({ type: "save", label });
});

test.each([
  ["Crème brûlée", "take creme brulee"],
  ["старый ключ", "take КЛЮЧ"],
  ["灯籠", "take 灯籠"],
  ["दीया", "take दीया"],
  ["Straße map", "take strasse"],
  ["salt and light", "take salt and light"],
  ["Mr. Punch", "take mr. punch. look"],
  ["jack-in-the-box", "take jack in the box"],
  ["key no. 7", "take key no. 7"],
  ["bunch of keys", "take keys"],
])("a thing called “%s” answers to “%s”", (name, line) => {
  expect(
    after(
      line,
      packOf({ items: `{ id: it, name: "${name}", location: hall }` }),
    ).report.inventory,
  ).toEqual(["it"]);
});

test("a pack can replace sentences and add words", () => {
  const game = play({
    rooms:
      "[{ id: hall, name: Halle, exits: { north: hof } }, { id: hof, name: Hof }]",
    items:
      "[{ id: a, name: Lampe, location: hall }, { id: b, name: Kiste, container: true, location: hall }]",
    messages: `
messages: { taken: "Genommen.", exits: "Ausgänge: {exits}.", smellAlone: "Nichts." }
verbs: { take: [nimm, heb auf], put: lege, smell: rieche }
directions: { north: [norden] }
words: { the: [die], then: dann }`,
  });
  expect(game.opening).toContain("Ausgänge: norden.");
  expect([game.type("heb die Lampe auf"), game.type("rieche")]).toEqual([
    "Genommen.",
    "Nichts.",
  ]);
  game.type("lege die Lampe in die Kiste dann nimm Kiste dann norden");
  expect(game.report).toMatchObject({ room: "hof", inventory: ["b"] });
});

test.each([
  ["exa", ["examine"]],
  ["take la", ["take lantern", "take lamp"]],
  ["n then x brass lam", ["n then x brass lamp"]],
  ["take ru", []],
  ["go to ga", []],
  ["take ", []],
])("“%s” completes to %j", (line, expected) => {
  expect(new TestGame(pack).game.complete(line)).toEqual(expected);
});
