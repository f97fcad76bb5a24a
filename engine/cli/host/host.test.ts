import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { testFolder } from "../../node/test-folder.ts";
import { questhold, TestTerminal } from "../test-terminal.ts";

const valley = join(import.meta.dirname, "../../../content/valley");
const bot = join(import.meta.dirname, "../../../docs/bot.mjs");

function hosting(data, ...flags) {
  const where = ["--address", "127.0.0.1", "--port", "0", "--data-dir", data];
  return ["host", valley, "--scenario", "skirmish", ...where, ...flags];
}

const eventsOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("the example bot builds a house, and the match leaves a replay and a save to resume", async () => {
  expect(readFileSync(bot, "utf8").match(/(?<=from ")[^"]+/g)).toEqual([
    "node:net",
    "node:readline",
  ]);
  const data = testFolder();
  const runBot = async (terminal) => {
    const [{ addresses, code }] = eventsOf(await terminal.until("\n"));
    const { stdout } = await promisify(execFile)(process.execPath, [
      bot,
      addresses[0],
      code,
    ]);
    expect(await terminal.exit).toBe(0);
    return { said: stdout, end: eventsOf(terminal.output.stdout).at(-1) };
  };

  const { said, end } = await runBot(
    new TestTerminal(hosting(data, "--json", "--seed", "4", "--speed", "8")),
  );
  expect(said).toMatch(/^The house stands at tick \d+\.\n$/);
  const replayed = await questhold(["replay", valley, end.replay, "--json"]);
  expect(replayed.code).toBe(0);
  expect(JSON.parse(replayed.stdout)).toMatchObject({
    tick: end.tick,
    hash: end.hash,
    players: [{ buildings: { hall: 1, house: 1 } }, {}],
  });

  const resumed = await runBot(
    new TestTerminal(hosting(data, "--json", "--resume")),
  );
  expect(resumed.said).toBe(`The house stands at tick ${end.tick}.\n`);
}, 120_000);

test.each([
  [
    ["--scenario", "nowhere"],
    /no skirmish map “nowhere”.* it has skirmish, four_fords\./,
  ],
  [["--port", "70000"], /A port is a whole number from 0 to 65535\./],
  [["--seats", "9"], /Seats are a whole number from 2 to 8\./],
  [["--seats", "2", "--players", "3"], /2 seats, too few for 3 players/],
  [
    ["--scenario", "four_fords", "--seats", "5"],
    /has starts for 4 seats, not 5/,
  ],
  [["--resume"], /no saved match of “skirmish”/],
])("host %j is a wrong call", async (flags, message) => {
  const { code, stdout, stderr } = await questhold(
    hosting(testFolder(), ...flags),
  );
  expect([code, stdout, stderr]).toEqual([
    2,
    "",
    expect.stringMatching(message),
  ]);
});

test("replay names a file that is missing, or is no replay", async () => {
  const folder = testFolder({ notes: "Hello" });
  const runs = ["missing", "notes"].map((name) =>
    questhold(["replay", valley, join(folder, name)]),
  );
  expect(await Promise.all(runs)).toMatchObject([
    { code: 2, stderr: expect.stringContaining("no such file or directory") },
    { code: 1, stderr: expect.stringContaining("is not a replay") },
  ]);
});
