import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../node/test-files.ts";
import { testFolder } from "../../node/test-folder.ts";
import { questhold } from "../test-terminal.ts";

const files = {
  "game.yaml": "{ id: shed, title: Shed, start: shed }",
  "rooms.yaml": "{ id: shed, name: Shed }",
  "items.yaml": "{ id: saw, name: saw, location: shed, description: Sharp. }",
};
const passing =
  "Shed\n\nShed\nYou can see a saw here.\n\n> x saw\nSharp.\n\n> take saw\nTaken.\n";

function packWith(transcript) {
  const folder = testFolder({ ...files, "tests/saw.txt": transcript });
  return { folder, path: join(folder, "tests/saw.txt") };
}

test.each([
  ["plain", passing],
  ["CRLF and trailing space", `${passing.replaceAll("\n", " \r\n")}\r\n`],
  ["UTF-16", Buffer.from(`\ufeff${passing}`, "utf16le")],
])("a transcript passes: %s", async (_name, text) => {
  const { folder, path } = packWith(text);
  expect(await questhold(["test", folder])).toEqual({
    code: 0,
    stdout: `${path}: passed\n`,
    stderr: "1 passed.\n",
  });
});

test("the first difference is shown with its line, and --update mends it", async () => {
  const stale = `# Mine\n\n${passing}`.replaceAll("\n", "\r\n");
  const { folder, path } = packWith(
    stale.replace("Sharp", "Blunt").replace("Taken", "Got"),
  );
  expect(await questhold(["test", folder])).toEqual({
    code: 1,
    stdout: `${path}:9: The reply to “x saw” differs (- expected, + got):\n  - Blunt.\n  + Sharp.\n`,
    stderr: "1 failed. If the game is right, run again with --update.\n",
  });
  expect((await questhold(["test", folder, "--update"])).code).toBe(0);
  expect(readFileSync(path, "utf8")).toBe(stale);
  expect(readdirSync(join(folder, "tests"))).toEqual(["saw.txt"]);
});

test("commands alone point to --update, which adds the replies", async () => {
  const { folder, path } = packWith("> x saw\n> take saw");
  expect(await questhold(["test", folder])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("only commands. Run with --update"),
  });
  await questhold(["test", folder, "--update"]);
  expect(readFileSync(path, "utf8")).toBe(passing);
});

test.each([
  ["take saw\n", "holds no command"],
  ["# seed: x\n> look", "The seed is a whole number"],
  [Buffer.from("> caf\xe9", "latin1"), "cannot be read as UTF-8"],
])("--update leaves %j as it is", async (text, message) => {
  const { folder, path } = packWith(text);
  expect(await questhold(["test", folder, "--update"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(message),
  });
  expect(readFileSync(path)).toEqual(Buffer.from(text));
});

test("no tests, a broken pack and a wrong path each have their exit code", async () => {
  const folder = testFolder({ ...files, "tests/saw.txt~": "" });
  expect(await questhold(["test", folder])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("There are no tests"),
  });
  writeFiles(folder, { "rooms.yaml": "" });
  expect(await questhold(["test", folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("game.yaml:1:"),
  });
  expect((await questhold(["test", join(folder, "gone")])).code).toBe(2);
});

test("play --record writes a test", async () => {
  const folder = testFolder(files);
  const path = join(folder, "tests/saw.txt");
  const args = ["play", folder, "--script", "-", "--record", path];
  expect(await questhold(args, "quit")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Play a command or two first."),
  });
  await questhold(args, "x saw\nsave one\ntake saw\nquit");
  expect(readFileSync(path, "utf8")).toBe(passing);
});

test("new makes a pack that passes, and only once", async () => {
  const folder = join(testFolder(), "my game");
  expect((await questhold(["new", folder])).code).toBe(0);
  expect((await questhold(["test", folder])).stderr).toBe("1 passed.\n");
  expect(await questhold(["new", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("already holds files"),
  });
});
