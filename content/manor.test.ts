import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TestGame } from "../engine/game/test-game.ts";
import {
  commandsOf,
  formatTranscript,
  parseTranscript,
} from "../engine/game/transcript/format.ts";
import { transcriptOf } from "../engine/game/transcript/record.ts";
import { replayed } from "../engine/game/transcript/rerun.ts";
import { readPack } from "../engine/node/read-pack.ts";

const folder = join(import.meta.dirname, "manor");
const { pack, diagnostics } = await readPack(folder);

const transcripts = [
  ["walkthrough", "vacant_possession"],
  ["bring-the-board", "bring_the_board"],
  ["low-water", "low_water"],
  ["a-clean-form", "a_clean_form"],
];

/** Choices, exits, rooms on the map and quest moves, which need no thing's menu. */
const hasButton =
  /^(\d+|north|south|east|west|northwest|up|down|(go to|accept|retry) .+|skip|look|inventory)$/;

function pathOf(transcript) {
  return join(folder, "tests", `${transcript}.txt`);
}

function read(transcript) {
  return parseTranscript(readFileSync(pathOf(transcript), "utf8")).value;
}

function newGame(tutorial = false) {
  return new TestGame(pack, { tutorial, playerName: "" });
}

/** Plays the transcript that finishes every quest, up to and including a command. */
function playedUntil(command) {
  const commands = commandsOf(read("low-water"));
  const game = newGame(true);
  game.type(...commands.slice(0, commands.indexOf(command) + 1));
  return game;
}

/** The entry of a thing's menu that has the command's verb, and its things in their order. */
function menuEntryFor({ game, hud }, command) {
  const things = [...hud.scene.nearby, ...hud.scene.inventory]
    .filter(({ name }) => command.includes(name))
    .sort(
      (one, other) => command.indexOf(one.name) - command.indexOf(other.name),
    );
  const [object, second] = things.map(({ id }) => id);
  const [verb] = command.split(" ");
  return game
    .nounActions(object)
    .filter(({ label }) => label.toLowerCase().startsWith(verb))
    .flatMap((entry) => entry.options ?? entry)
    .map((entry) => entry.command)
    .find(({ action }) => action.object === object && action.second === second);
}

test("check finds nothing", () => {
  expect(diagnostics).toEqual([]);
});

describe("the transcripts", () => {
  test.each(transcripts)("%s ends in %s", async (transcript, ending) => {
    const game = newGame(true);
    for (const command of commandsOf(read(transcript))) {
      game.type(command);
      expect(game.reply.understood, command).toBe(true);
    }
    expect(game.report.ending).toBe(ending);
    await expect(
      formatTranscript(replayed(pack, read(transcript))),
    ).toMatchFileSnapshot(pathOf(transcript));
  });

  test("cover every ending", () => {
    expect(transcripts.map(([, ending]) => ending).sort()).toEqual(
      pack.endings.map(({ id }) => id).sort(),
    );
  });

  test("include one that finishes every quest, in every room, at the top level", () => {
    const game = newGame(true);
    game.type(...commandsOf(read("low-water")));
    expect(game.hud.ending.questsDone).toHaveLength(pack.quests.length);
    expect(game.hud.ending.roomsVisited).toBe(pack.rooms.length);
    expect(game.hud.level.next).toBeNull();
  });

  test.each(transcripts)(
    "%s can be played by mouse, and recorded",
    (transcript, ending) => {
      const game = newGame(true);
      for (const command of commandsOf(read(transcript))) {
        if (hasButton.test(command)) {
          game.type(command);
        } else {
          const click = menuEntryFor(game, command);
          expect(click, command).toBeDefined();
          game.submit(click);
        }
      }
      expect(game.report.ending).toBe(ending);
      expect(
        transcriptOf(pack, game.game.snapshot(), game.history),
      ).toMatchObject({ ok: true });
    },
  );
});

test("each instruction of the tutorial quotes a command that meets it", () => {
  const game = newGame(true);
  for (const [step, { instruction }] of pack.tutorial.steps.entries()) {
    expect(game.report.tutorialStep).toBe(step);
    game.type(/“(.+)”/u.exec(instruction)[1]);
  }
  expect(game.report.tutorialStep).toBeNull();
});

test.each(pack.rooms)("the scenery of $id answers to its names", ({ id }) => {
  const game = new TestGame({
    ...pack,
    game: { ...pack.game, start: id },
    rooms: pack.rooms.map((room) => ({ ...room, dark: false })),
  });
  const scenery = pack.items.filter(
    (item) => item.scenery && item.location?.includes(id),
  );
  expect(scenery.length).toBeGreaterThan(2);
  for (const item of scenery) {
    const examine = { verb: "examine", object: item.id };
    const [expected] = game
      .submit({ type: "act", action: examine })
      .split("\n");
    expect(expected).not.toContain("nothing special");
    for (const name of [item.name, ...(item.aliases ?? [])]) {
      const reply = game.type(`examine ${name}`);
      const isShared = scenery.some(
        (other) => other !== item && other.aliases?.includes(name),
      );
      expect(reply, name).toContain(isShared ? item.name : expected);
      game.type("look");
    }
  }
});

describe("the lamp", () => {
  test("must be carried and lit to enter the dungeon", () => {
    const game = newGame();
    game.type("south", "use lamp", "south", "use lamp", "take lamp", "south");
    expect(game.report.room).toBe("hall");
    game.type("use lamp", "south");
    expect(game.report.room).toBe("dungeon");
  });

  test("cannot be left in the dark", () => {
    const game = newGame();
    game.type("take lamp", "use lamp", "south", "put lamp on rack");
    for (const way of ["down", "east", "west", "west"]) {
      game.type("drop lamp", "throw lamp", "drop all", way);
    }
    game.type("put lamp in punt", "put lamp in glass case");
    expect(game.report).toMatchObject({ room: "cistern", inventory: ["lamp"] });
  });

  test("stays alight in its case, with the player aboard, in the tunnel", () => {
    const game = playedUntil("enter punt");
    game.type("south", "switch off lamp", "take lamp", "empty glass case");
    game.type("get out", "drop key");
    expect(game.report.room).toBe("culvert");
    expect(game.hud.scene.dark).toBe(false);
    expect(game.report.inventory).toContain("key");
    expect(game.type("exit punt")).toContain("nothing to stand on");
  });
});

test("the safe and the green door take typed answers", () => {
  const game = newGame();
  game.type("n. n. w. set dial to 1898");
  expect(game.type("set dial to 1899")).toContain("notebook");
  game.type("e. s. e. e. u. u. say semolina", "west");
  expect(game.report.room).toBe("attic");
  game.type("say tapioca", "west");
  expect(game.report.room).toBe("nursery");
});

test("Dot obeys an order to fetch the letter", () => {
  const game = playedUntil("search narrow gap");
  game.type("dot, take envelope");
  expect(game.report.inventory).toContain("letter");
});

test("the recipes in the manual work", () => {
  const manual = readFileSync(join(folder, "../../docs/manor.md"), "utf8");
  const rows = [...manual.matchAll(/^\|.+\| (`.+`) +\| (.+) is (\w+) +\|$/gmu)];
  expect(rows).toHaveLength(12);
  const game = newGame();
  for (const [row, lines, title, standing] of rows) {
    for (const [, line] of lines.matchAll(/`(.+?)`/gu)) {
      game.type(line);
      expect(game.reply.understood, line).toBe(true);
    }
    const { id } = pack.quests.find((quest) => quest.title === title);
    const { state, tracked } = game.report.quests[id];
    expect([state, tracked && "tracked"], row).toContain(standing);
  }
});
