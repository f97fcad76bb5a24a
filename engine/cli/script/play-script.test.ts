import { join } from "node:path";
import { expect, test } from "vitest";
import { hamlet, lighthouse } from "../../game/saves/test-session.ts";
import { testFolder } from "../../node/test-folder.ts";
import { questhold, TestTerminal } from "../test-terminal.ts";

function args(files = lighthouse) {
  return ["play", testFolder(files), "--script", "-", "--no-tutorial"];
}

async function replies(lines, files = lighthouse) {
  const run = await questhold([...args(files), "--json"], lines.join("\n"));
  expect(run).toMatchObject({ code: 0, stderr: "" });
  return run.stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a line of JSON for the opening and for each line", async () => {
  const lines = ["take lamp", "", "xyzzq", "take bell", "e. u. turn lens"];
  const all = await replies(lines);
  expect(all.map(({ input }) => input)).toEqual([null, ...lines]);
  expect(all[0].text).toContain("Salt has eaten the paint.");
  expect(all[1]).toEqual({
    input: "take lamp",
    understood: true,
    text: "Taken.",
    turn: 1,
    room: "hall",
    inventory: ["lamp"],
    flags: [],
    quests: {
      light: { state: "active", tracked: true, progress: expect.any(Object) },
    },
    tutorialStep: null,
    ending: null,
  });
  expect(all[2]).toMatchObject({ text: "", turn: 1 });
  expect(all[3]).toMatchObject({ understood: false, turn: 1 });
  expect(all[4]).toMatchObject({ understood: true, turn: 2 });
  expect(all[5]).toMatchObject({ flags: ["lit"], ending: "dawn", turn: 5 });
});

test("the tutorial runs unless it is turned off", async () => {
  const call = [...args().slice(0, -1), "--json"];
  expect(JSON.parse((await questhold(call)).stdout).tutorialStep).toBe(0);
});

test("the text of map and quests is what the terminal prints", async () => {
  const [, , map, quests] = await replies(["east", "map", "quests"]);
  expect(map.text).toContain("[Hall]───[@ Porch]");
  expect(quests.text).toContain("[ ] Turn the lens.");
});

test("save and load work without a data directory", async () => {
  const all = await replies(["north", "save one", "east", "load ONE", "undo"]);
  expect(all[2].text).toBe("Saved as “one”.");
  expect(all[4].text).toMatch(/^Loaded “one”\.\nKitchen\n/);
  expect(all[5].room).toBe("hall");
});

test("a script is never asked a question, and stops at quit", async () => {
  const lines = [
    "save",
    "save one",
    "load",
    "menu",
    "n",
    "restart",
    "quit",
    "n",
  ];
  const [, save, , load, menu, , restart, ...rest] = await replies(lines);
  expect(save.text).toContain("Give the save a name");
  expect(load.text).toBe("You can load “one”.");
  expect(menu.text).toBe("A script has no menu.");
  expect(restart).toMatchObject({ room: "hall", turn: 0 });
  expect(rest).toMatchObject([{ input: "quit" }]);
});

test("without --json it prints a transcript, from a file as Notepad saves it", async () => {
  const script = Buffer.from(
    "\ufefftake lamp\r\n\r\nsave one\r\nn\r\n",
    "utf16le",
  );
  const path = join(testFolder({ "script.txt": script }), "script.txt");
  const { stdout } = await questhold(args().with(3, path));
  expect(`\n${stdout}`).toMatchInlineSnapshot(`
    "
    The Lighthouse

    Hall
    Salt has eaten the paint.

    You can see a lamp and a bell here.

    Exits: north, east.

    New quest: Light the Way

    > take lamp
    Taken.

    > save one
    Saved as “one”.

    > n
    Kitchen
    It is warm.

    The keeper is here.

    Exits: south (Hall), east.
    "
  `);
});

test("each line is answered before the next arrives", async () => {
  const terminal = new TestTerminal([...args(), "--json"]);
  await terminal.until("\n");
  for (const [line, room] of [
    ["n", "kitchen"],
    ["e", "pantry"],
  ]) {
    terminal.stdin.write(`${line}\n`);
    expect(JSON.parse(await terminal.until("\n")).room).toBe(room);
  }
  terminal.stdin.write("quit\n");
  expect(await terminal.exit).toBe(0);
});

test("the seed decides chance, and is the same if left out", async () => {
  const files = {
    ...lighthouse,
    "triggers.yaml":
      '- { everyTurn: true, when: { chance: 50 }, say: "Drip." }',
  };
  const run = async (...more) =>
    (await questhold([...args(files), ...more], "wait\n".repeat(40))).stdout;
  expect(await run()).toBe(await run("--seed", "0"));
  expect(await run()).not.toBe(await run("--seed", "1"));
});

test("control characters never come out raw", async () => {
  const words = String.raw`"A\e[2J\x9b\a\rB"`;
  const files = {
    "game.yaml": `id: a\ntitle: ${words}\nstart: a`,
    "rooms.yaml": `- { id: a, name: ${words}, description: ${words} }`,
    "quests.yaml": `- { id: q, title: ${words}, offered: true, description: ${words} }`,
  };
  const script = "map\nquests\nsave \x1b[1m\nload";
  for (const call of [args(files), [...args(files), "--json"]]) {
    const { stdout } = await questhold(call, script);
    expect(stdout).toContain("[2J");
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test("a pack with nothing to play says so", async () => {
  const town = { "game.yaml": 'id: town\ntitle: "Town"' };
  expect(await questhold(args(town))).toEqual({
    code: 1,
    stdout: "",
    stderr:
      'error: “Town” has nothing to play: its game.yaml names no "start" room, and it has no scenario.\n',
  });
});

test("a settlement is left to the window and to simulate", async () => {
  expect(await questhold(args(hamlet))).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(
      /needs the window\. .* questhold simulate .* --scenario meadow /,
    ),
  });
});
