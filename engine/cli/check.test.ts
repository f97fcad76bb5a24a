import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lighthouse } from "../game/saves/test-session.ts";
import { testFolder } from "../node/test-folder.ts";
import { questhold } from "./test-terminal.ts";

const game = 'id: broken\ntitle: "Broken"\nstart: hall\n';

describe.each([
  [
    "a syntax error",
    '- id: hall\n  name: "Hall"\n  exits: { north: hall\n- id: yard\n  name: "Yard"\n',
    {
      line: 3,
      column: 10,
      message:
        "This bracket is never closed with }, or the lines inside it are not indented far enough.",
    },
  ],
  [
    "a misspelt key",
    '- id: hall\n  name: "Hall"\n  descripton: "Bare."\n',
    {
      line: 3,
      column: 3,
      message: 'Unknown key "descripton". Did you mean "description"?',
    },
  ],
  [
    "an exit to nowhere",
    '- id: hall\n  name: "Hall"\n  exits:\n    north: nowhere\n',
    {
      line: 4,
      column: 12,
      message: 'There is no room "nowhere". Add it, or correct the id.',
    },
  ],
])("%s", (_name, rooms, { line, column, message }) => {
  const broken = () => testFolder({ "game.yaml": game, "rooms/a.yaml": rooms });
  const lineFor = (folder) =>
    `${join(folder, "rooms", "a.yaml")}:${line}:${column}: error: ${message}\n`;

  test("check gives a path that opens", async () => {
    const folder = broken();
    expect(await questhold(["check", folder])).toEqual({
      code: 1,
      stdout: lineFor(folder),
      stderr: "1 error.\n",
    });
  });

  test("check --json gives the path in the pack", async () => {
    const { code, stdout } = await questhold(["check", broken(), "--json"]);
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toEqual([
      { file: "rooms/a.yaml", line, column, severity: "error", message },
    ]);
  });

  test("play says the same and does not start", async () => {
    const folder = broken();
    expect(await questhold(["play", folder, "--script", "-"])).toEqual({
      code: 1,
      stdout: "",
      stderr: lineFor(folder),
    });
  });
});

test("a sound pack, named by its game.yaml", async () => {
  const path = join(testFolder(lighthouse), "game.yaml");
  expect(await questhold(["check", path])).toEqual({
    code: 0,
    stdout: "",
    stderr: "No problems found.\n",
  });
  expect((await questhold(["check", path, "--json"])).stdout).toBe("[]\n");
});

test("only a terminal is shown the source line, made inert", async () => {
  const folder = testFolder({
    "game.yaml": game,
    "rooms.yaml": "- id: hall\n  name: Hall\n  drak: true # \u001b[2J",
  });
  const shown = await questhold(["check", folder], "", { isTTY: true });
  const piped = await questhold(["check", folder]);
  expect(shown.stdout).toBe(
    `${piped.stdout}     3 |   drak: true # \ufffd[2J\n`,
  );
  expect(piped.stdout).toMatch(/^.*"dark"\?\n$/);
});

test("warnings alone exit 0", async () => {
  const folder = testFolder({
    ...lighthouse,
    "triggers.yaml": "- do: { startQuest: unheard_of }",
  });
  const { code, stdout } = await questhold(["check", folder]);
  expect(stdout).toMatch(/triggers\.yaml:1:\d+: warning: .*unheard_of/);
  expect(code).toBe(0);
});

test.each([
  [[], "Usage: questhold"],
  [["dance"], "unknown command 'dance'"],
  [["check"], "missing required argument 'pack'"],
  [["check", "no/such/pack"], "no/such/pack: no such file or directory"],
  [["play", ".", "--seed", "1.5"], "A seed is a whole number."],
  [["play", ".", "--script", "no/such.txt"], "cannot read the script"],
])("%j is a wrong call", async (args, message) => {
  expect(await questhold(args)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("asking for help is not", async () => {
  expect(await questhold(["play", "--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--no-tutorial"),
  });
});
