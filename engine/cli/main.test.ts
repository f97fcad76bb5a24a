import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test, vi } from "vitest";
import {
  lighthouse,
  lighthouseAndHamlet,
  TestPlayer,
} from "../game/saves/test-session.ts";
import { loadFiles } from "../game/test-game.ts";
import { FileSaveStore } from "../node/file-save-store.ts";
import { testBundle } from "../node/test-bundle.ts";
import { testFolder } from "../node/test-folder.ts";
import { TestTerminal } from "./test-terminal.ts";

const bundle = testBundle({
  questhold: "engine/cli/main.ts",
  "pack-worker": "engine/node/pack-worker.ts",
});

function user() {
  const home = testFolder();
  const env = { HOME: home, USERPROFILE: home, APPDATA: home };
  const command = [bundle("questhold"), "play", testFolder(lighthouse)];
  return {
    home,
    start: (...args) => spawn(process.execPath, [...command, ...args], { env }),
    run: (input, ...args) =>
      spawnSync(process.execPath, [...command, ...args], {
        env,
        input,
        encoding: "utf8",
      }),
  };
}

describe("the built command", () => {
  test("a script leaves nothing behind, unless it is given a data directory", () => {
    const { home, run } = user();
    expect(run("save one", "--script", "-").stdout).toContain(
      "Saved as “one”.",
    );
    expect(readdirSync(home)).toEqual([]);

    run("north\nsave one", "--script", "-", "--data-dir", home);
    expect(run("load one", "--script", "-", "--data-dir", home)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("It is warm."),
    });
  });

  test("piped input plays at once, with the user's own saves", () => {
    const { run } = user();
    run("north\nsave one");
    expect(run("load one").stdout).toContain("It is warm.");
  });

  test("a closed pipe ends it quietly", async () => {
    const child = user().start("--script", "-");
    const stderr = child.stderr.toArray();
    await once(child.stdout, "data");
    child.stdout.destroy();
    await once(child.stdout, "close");
    child.stdin.write("look\n");
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(await stderr).toEqual([]);
  });

  test("a game that could not be saved is a failure", () => {
    const data = testFolder({ saves: "in the way" });
    expect(user().run("n", "--data-dir", data)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("It is warm."),
      stderr: expect.stringMatching(/^error: the game was not saved\. Writing/),
    });
  });
});

describe("on a terminal", () => {
  function sitDown(files = lighthouse, data = testFolder()) {
    vi.stubEnv("NO_COLOR", "");
    vi.stubEnv("TERM", "xterm");
    const args = ["play", testFolder(files), "--data-dir", data];
    const workerFile = bundle("pack-worker");
    return async () => {
      const terminal = new TestTerminal([...args, "--no-tutorial"], {
        isTTY: true,
        workerFile,
      });
      const press = async (keys, awaited = "> ") => {
        terminal.stdin.write(keys);
        return stripVTControlCharacters(await terminal.until(awaited));
      };
      const menu = await press("", "Choose");
      const newGame = async () => {
        await press("new\r", "Name [Wren]: ");
        return press("Ada\r");
      };
      const leave = (keys) => {
        terminal.stdin.write(keys);
        return terminal.exit;
      };
      return { terminal, press, menu, newGame, leave };
    };
  }

  test.each([
    ["Ctrl-D", "\x04"],
    ["Ctrl-C", "\x03"],
    ["quit", "quit\r"],
  ])("%s saves, and Continue goes on from there", async (_name, keys) => {
    const launch = sitDown();
    const first = await launch();
    expect(first.menu).toContain("1. New game\n  2. Quit");
    expect(await first.newGame()).toContain(
      "── Hall · Turn 0 · Level 1 Castaway (0/100 XP) · Coins 3",
    );
    await first.press("north\r");
    expect(await first.leave(keys)).toBe(0);

    const second = await launch();
    expect(second.menu).toContain("1. Continue · Ada, Kitchen, turn 1");
    expect(await second.press("\r")).toContain("It is warm.");
    await second.leave(keys);
  });

  test("Tab completes, and Up recalls", async () => {
    const { press, newGame, leave } = await sitDown()();
    await newGame();
    await press("take la", "la");
    await press("\t", "mp");
    expect(await press("\r")).toContain("Taken.");
    expect(await press("\x1b[A", "lamp")).toContain("take lamp");
    await leave("\x03");
  });

  test("save asks for a label, and load offers a list", async () => {
    const { press, newGame, leave } = await sitDown()();
    await newGame();
    await press("save\r", "Save as");
    expect(await press("start\r")).toContain("Saved as “start”.");
    await press("north\r");
    expect(await press("load\r", "Choose")).toMatch(/2\. start · Ada, Hall/);
    expect(await press("9\r", "Choose")).toContain("a number from 1 to 3");
    expect(await press("2\r")).toContain("── Hall · Turn 0");
    await leave("\x04");
  });

  test("a settlement's save loads, and an AI offers to play it", async () => {
    const data = testFolder();
    const files = lighthouseAndHamlet;
    const store = await FileSaveStore.open(
      data,
      testFolder(),
      loadFiles(files).pack,
    );
    const { session } = await new TestPlayer(store, files).start(
      false,
      "meadow",
    );
    await session.save("town");
    await session.flush();

    const { press, menu, leave } = await sitDown(files, data)();
    expect(menu).toContain("1. Continue");
    const reply = (await press("1\r")).replace(/\s+/g, " ");
    expect(reply).toContain("Type WAIT to let an AI play it");
    expect(reply).toContain("── The Meadow · Minute 0");
    expect(await press("load\r", "Choose")).toContain(
      "town · Ada, The Meadow, minute 0",
    );
    await leave("\x04");
  });

  test("an ending is summed up, and a finished game offers a new one", async () => {
    const launch = sitDown();
    const { press, newGame, leave } = await launch();
    await newGame();
    await press("pull bell\r");
    await press("undo\r");
    expect(await press("e. u. turn lens\r")).toContain(
      [
        "You have won.",
        "  Turns: 3",
        "  Rooms visited: 3 of 5",
        "  Level 1: Castaway, 0 XP",
        "  Quests done: 1 of 1",
        "    ✓ Light the Way",
        "  Endings found: 2 of 2",
        "    ✓ Fog",
        "    ✓ First Light",
      ].join("\n"),
    );
    await leave("\x04");

    const later = await launch();
    expect(later.menu).toMatch(
      /1\. New game\n {2}2\. Continue · Ada, finished/,
    );
    await later.leave("\x04");
  });

  test("text is wrapped, and coloured unless NO_COLOR is set", async () => {
    const welcome = `welcome: "${"A long *dark* night. ".repeat(9)}"`;
    const game = lighthouse["game.yaml"] + welcome;
    const launch = sitDown({ ...lighthouse, "game.yaml": game });
    for (const noColor of ["", "1"]) {
      vi.stubEnv("NO_COLOR", noColor);
      const { terminal, newGame, leave } = await launch();
      const lines = (await newGame()).split("\n");
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(60);
      expect(terminal.output.stdout.includes("\x1b[3mdark")).toBe(!noColor);
      await leave("\x04");
    }
  });
});
