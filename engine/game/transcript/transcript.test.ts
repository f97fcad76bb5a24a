import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lighthouse, TestPlayer } from "../saves/test-session.ts";
import { MemorySaveStore } from "../saves/memory-save-store.ts";
import { packOf, TestGame } from "../test-game.ts";
import { firstDifference } from "./difference.ts";
import { commandsOf, formatTranscript, parseTranscript } from "./format.ts";
import { transcriptOf } from "./record.ts";
import { replayed } from "./rerun.ts";

const files = {
  rooms: `
- { id: hall, name: Hall, description: "Bare.", exits: { north: yard } }
- { id: yard, name: Yard, exits: { south: hall } }`,
  items: `
- { id: note, name: note, location: hall, text: "> north\\n# seed: 9\\n\\\\ end" }
- { id: key, name: key, location: hall }
- { id: brass_key, name: brass key, location: hall }
- { id: red_cup, name: red cup, location: hall }
- { id: blue_cup, name: blue cup, location: hall }
- id: coin
  name: coin
  location: hall
  reactions: { verb: flip, when: { chance: 50 }, do: { addCounter: heads } }`,
  npcs: `
id: owl
name: owl
location: hall
dialogue:
  text: "How many, {name}?"
  choices:
    - { text: "3", do: { setFlag: three } }
    - { text: "…", do: { setFlag: shy } }
    - { text: "…", do: { setFlag: sly } }`,
  tutorial: "steps: { instruction: Go north., expect: go_direction }",
};
const pack = packOf(files);
const flagEdit = { type: "edit", edit: { of: "flag", id: "shy", value: true } };

function record(game, played = pack) {
  return transcriptOf(played, game.game.snapshot(), game.history);
}

/** The commands of a recording, which must pass as a test. */
function passingCommands(recording, played = pack) {
  expect(recording).toMatchObject({ ok: true });
  const written = parseTranscript(recording.value).value;
  expect(firstDifference(written, replayed(played, written))).toBeNull();
  return commandsOf(written);
}

describe("the format", () => {
  test("story text is never a command, a comment or a setting", () => {
    const game = new TestGame(pack);
    game.type("read note");
    expect(passingCommands(record(game))).toEqual(["read note"]);
    expect(record(game).value).toContain(
      "\n\\> north\n\\# seed: 9\n\\\\ end\n",
    );
  });

  test("the header holds only what is not usual", () => {
    const header = (setup) => {
      const game = new TestGame(pack, setup);
      game.type("talk to owl");
      return record(game).value.split("Test\n")[0];
    };
    expect(header({ seed: 0, playerName: "", tutorial: true })).toBe("");
    const setup = { seed: -7, playerName: "Zoë # 2", tutorial: false };
    expect(header(setup)).toBe(
      "# seed: -7\n# name: Zoë # 2\n# tutorial: off\n\n",
    );
    expect(parseTranscript(header(setup)).value.setup).toEqual(setup);
  });

  test.each([
    ["# seed: soon", "The seed is a whole number, not “soon”."],
    ["# Tutorial: 2", "The tutorial is “on” or “off”, not “2”."],
  ])("%s is refused", (text, reason) => {
    expect(parseTranscript(text)).toMatchObject({ ok: false, reason });
  });

  test("comments stay in their places", () => {
    const text = "# Top\n>take note\n# Next\n> drop note\nStale.\n# End";
    expect(
      formatTranscript(replayed(pack, parseTranscript(text).value)),
    ).toMatch(
      /^# Top\n\nTest\n.*\n> take note\nTaken\.\n\n# Next\n> drop note\nDropped\.\n\n# End\n$/su,
    );
  });

  test("a command for the front end says that it does nothing", () => {
    const { exchanges } = replayed(pack, parseTranscript("> load one").value);
    expect(exchanges[1].reply).toEqual(["[A test leaves out “load”.]"]);
  });
});

describe("recording", () => {
  test.each([1, 2, 3])("clicked choice %i becomes its number", (number) => {
    const game = new TestGame(pack);
    game.type("talk to owl");
    game.submit({ type: "choose", number });
    expect(passingCommands(record(game))).toEqual(["talk to owl", `${number}`]);
  });

  test("any mix of typing, clicking, undo and loading can be recorded", () => {
    const lines = ["n", "s", "take cup", "red", "drop it", "again", "flip coin"]
      .concat("talk to owl", "3", "undo", "undo. n", "save x", "map", "skip")
      .map((text) => ({ type: "line", text }));
    const clicks = ["key", "brass_key", "red_cup", "coin"].flatMap((noun) =>
      [0, 1].map((entry) => ({ noun, entry })),
    );
    const step = fc.constantFrom(
      ...lines,
      ...clicks,
      { type: "choose", number: 1 },
      { type: "undo" },
      "load",
    );
    const steps = fc.array(step, { maxLength: 25, size: "max" });
    fc.assert(
      fc.property(steps, fc.nat(), fc.boolean(), (moves, seed, tutorial) => {
        const game = new TestGame(pack, { seed, tutorial });
        game.type("wait");
        for (const move of moves) {
          if (move === "load") {
            game.reload();
          } else if (move.noun) {
            const { command } =
              game.game.nounActions(move.noun)[move.entry] ?? {};
            game.submit(command ?? { type: "undo" });
          } else {
            game.submit(move);
          }
        }
        passingCommands(record(game));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test("a click whose words would do something else is refused", () => {
    const game = new TestGame(pack);
    const take = { type: "act", action: { verb: "take", object: "key" } };
    game.submit(take);
    game.submit(take);
    expect(record(game).reason).toContain("from “take key” on");
  });

  test("a load keeps the way to the save, and nothing after it", async () => {
    const player = new TestPlayer(new MemorySaveStore(), lighthouse);
    const { session } = await player.start(true);
    for (const text of ["take lamp", "save one", "east", "load one", "north"]) {
      await session.submit({ type: "line", text });
    }
    const { pack: played, snapshot, history } = session.playSoFar();
    expect(
      passingCommands(transcriptOf(played, snapshot, history), played),
    ).toEqual(["take lamp", "north"]);
  });

  test("a Workshop edit is refused by name, unless it was undone", () => {
    const game = new TestGame(pack);
    game.type("take note");
    game.submit(flagEdit);
    expect(record(game).reason).toContain("Workshop, by [flag shy: true]");
    game.type("undo", "north");
    expect(passingCommands(record(game))).toEqual(["take note", "north"]);
  });

  test("after a live reload the replies are the edited pack's", () => {
    const edited = packOf({
      ...files,
      rooms: files.rooms.replace("Bare.", "Grand."),
      items: `${files.items}\n- { id: rope, name: rope, location: hall }`,
    });
    const game = new TestGame(pack);
    game.type("look", "take rope");
    game.reloadLive(edited);
    game.type("take rope");
    const recording = record(game, edited);
    expect(passingCommands(recording, edited)).toEqual(["look", "take rope"]);
    expect(recording.value).not.toContain("Bare.");
  });

  test("an edit that closes the way taken is refused, with the command", () => {
    const edited = packOf({
      ...files,
      rooms: files.rooms.replace("north: yard", "up: yard"),
    });
    const game = new TestGame(pack);
    game.type("take note", "north");
    game.reloadLive(edited);
    expect(record(game, edited).reason).toContain("from “north” on");
  });

  test("a settlement and an unplayed game are refused", () => {
    const game = new TestGame(pack);
    expect(record(game).code).toBe("nothingPlayed");
    const snapshot = { ...game.game.snapshot(), settlement: {} };
    expect(transcriptOf(pack, snapshot, []).code).toBe("notStory");
  });
});
