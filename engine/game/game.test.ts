import fc from "fast-check";
import { expect, test } from "vitest";
import { grammars } from "../story/parser/grammar.ts";
import { smallWords } from "../story/parser/small-words.ts";
import { kitchen } from "../story/parser/test-kitchen.ts";
import { packOf, play, TestGame } from "./test-game.ts";

const busyKitchen = packOf({
  ...kitchen,
  items: `${kitchen.items}
- { id: tub, name: "tub", location: hall, container: true, vehicle: true, openable: true }
- { id: sack, name: "sack", location: hall, container: true, enterable: true }`,
  triggers: `
- { id: bell, repeat: true, delay: 2, when: { hasItem: lamp }, do: { addCounter: rings } }
- { id: luck, everyTurn: true, when: [{ chance: 20 }, { present: mary }], do: { addXp: 1 } }`,
  quests: `
- { id: fruit, title: "Fruit", offered: true, handIn: mary, failWhen: { inRoom: loft }, objectives: { text: "Take", event: "take:apple" } }
- { id: tour, title: "Tour", autoStart: true, stages: [{ objective: "Sit", completion: { playerIn: tub } }, { objective: "Shed", completion: { visited: shed } }] }`,
  endings: "{ id: rich, when: { hasItem: ruby } }",
});

const verb = fc.constantFrom(
  ...[...grammars.values()]
    .map(({ words }) => words.split(", ")[0])
    .filter((word) => word !== "undo" && word !== "again"),
);
const commonVerb = fc.constantFrom(
  "take",
  "take",
  "drop",
  "put",
  "open",
  "close",
  "enter",
  "use",
  "accept",
  "go to",
);
const noun = fc.constantFrom(
  ..."lamp key apple ball red balls hat table box chest tub sack mary it them all me fruit garden kitchen north up 1 2".split(
    " ",
  ),
);
const joint = fc.constantFrom(
  "in",
  "on",
  "with",
  "to",
  "and",
  ",",
  ".",
  "then",
  "but",
  "from",
);
const junk = fc.oneof(
  fc.constantFrom(...smallWords),
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc.stringMatching(/^[a-f]{2,5}$/),
);
const line = fc
  .oneof(
    { weight: 3, arbitrary: fc.tuple(commonVerb, noun) },
    { weight: 2, arbitrary: fc.tuple(commonVerb, noun, joint, noun) },
    {
      weight: 2,
      arbitrary: fc.tuple(
        fc.constantFrom("n", "s", "e", "w", "u", "d", "out", "1"),
      ),
    },
    { weight: 2, arbitrary: fc.tuple(verb, noun, joint, noun) },
    {
      weight: 2,
      arbitrary: fc.array(fc.oneof(verb, noun, joint, junk), { maxLength: 12 }),
    },
  )
  .map((words) => words.join(" "));

test("random input never throws, undo restores the state exactly, and a reload changes nothing", () => {
  let undone = 0;
  const property = fc.property(
    fc.array(line, { minLength: 30, maxLength: 30 }),
    (lines) => {
      const game = new TestGame(busyKitchen, { linkNouns: true });
      const reloaded = new TestGame(busyKitchen);
      const earlier = [];
      const standing = ({ game: one, rooms, quests }) =>
        structuredClone([one.snapshot(), rooms, quests, one.hud().scene]);
      for (const text of lines) {
        const before = standing(game);
        const entries = game.history.length;
        game.type(text);
        game.game.complete(text);
        game.game.nounActions("lamp");
        if (game.history.slice(entries).some(({ changes }) => changes)) {
          earlier.push(before);
        } else {
          expect(standing(game)).toEqual(before);
        }
      }
      // A load checks every rule afresh, so this shows that no rule slept through a change.
      const state = game.game.snapshot();
      reloaded.game = game.game;
      reloaded.reload();
      reloaded.type("wait");
      game.type("look", "undo", "wait");
      expect(standing(reloaded)).toEqual(standing(game));
      game.reload();
      if (!game.report.ending) {
        game.type("undo");
      }
      expect(game.game.snapshot()).toEqual(state);
      for (const before of earlier.reverse()) {
        game.type("undo");
        expect(standing(game)).toEqual(before);
        undone++;
      }
      expect(game.hud.canUndo).toBe(false);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 100 });
  expect(undone).toBeGreaterThan(500);
});

test.each([
  "take ",
  "lamp, ",
  "lamp in ",
  "put lamp on ",
  "mary, ",
  "please ",
  "lmap ",
  "all but ",
  "give mary ",
  "n. s. ",
  "g. ",
  "tell mary to ",
])("the longest line of “%s” gets an answer", (words) => {
  const game = new TestGame(busyKitchen);
  for (const start of ["", "take ", "put "]) {
    expect(game.type((start + words.repeat(1000)).slice(0, 1000))).not.toBe("");
  }
});

test("undo takes back a whole line, and passes over lines that changed nothing", () => {
  const game = play(kitchen);
  game.type("take lamp", "take key. n", "help", "xqzzy", "undo");
  expect(game.report).toMatchObject({
    room: "hall",
    inventory: ["lamp"],
    turn: 1,
  });
  expect(game.type("undo", "undo")).toBe("There is nothing to undo.");
});

test("a click does what its line does, and shows that line", () => {
  const [clicked, typed] = [play(kitchen), play(kitchen)];
  const flatten = (actions) =>
    actions.flatMap((action) =>
      action.options ? flatten(action.options) : [action.command],
    );
  clicked.type("take key and apple");
  typed.type("take key and apple");
  const commands = [
    "key",
    "apple",
    "mary",
    "chest",
    "box",
    "lamp",
    "table",
  ].flatMap((noun) => flatten(clicked.game.nounActions(noun)));
  expect(commands.length).toBeGreaterThan(40);
  for (const command of commands) {
    const answer = clicked.submit(command);
    expect(typed.type(clicked.printed[0].spans[0].text)).toBe(answer);
    expect(typed.game.snapshot()).toEqual(clicked.game.snapshot());
    clicked.type("undo");
    typed.type("undo");
  }
});

test("a click cannot reach what is out of sight", () => {
  const game = play(kitchen);
  expect(
    game.submit({ type: "act", action: { verb: "take", object: "ruby" } }),
  ).toBe("You can’t see that here.");
  expect(game.submit({ type: "travel", room: "shed" })).toContain(
    "don’t know the way",
  );
  expect([game.game.nounActions("ruby"), game.report.turn]).toEqual([[], 0]);
});

test("the names of things in sight are linked, with their spaces", () => {
  const game = play(kitchen, { linkNouns: true });
  const spans = game.printed.flatMap((paragraph) => paragraph.spans);
  expect(spans).toContainEqual({ text: "brass lamp", noun: "lamp" });
  expect(game.opening).toBe(play(kitchen).opening);
});

test("a save from before an edit loads, and says what is gone", () => {
  const game = play(kitchen);
  game.type("take lamp and apple. n. e");
  const edited = packOf({
    rooms: "{ id: hall, name: Kitchen }",
    items: "{ id: lamp, name: lamp, location: hall }",
  });
  expect(game.reload(edited)).toMatch(/no longer exist: .*shed/);
  expect(game.report).toMatchObject({ room: "hall", inventory: ["lamp"] });
});
