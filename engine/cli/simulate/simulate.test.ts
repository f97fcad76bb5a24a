import { execFile } from "node:child_process";
import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { hamlet } from "../../game/saves/test-session.ts";
import { testBundle } from "../../node/test-bundle.ts";
import { testFolder } from "../../node/test-folder.ts";
import { phases } from "../../settlement/buildings.ts";
import { questhold } from "../test-terminal.ts";

function hasHalfBuiltSite(file) {
  const { snapshot } = JSON.parse(readFileSync(file, "utf8"));
  const { phase, built } = snapshot.settlement.buildings;
  return built.some((work, id) => work > 0 && phase[id] === phases.site);
}

describe("the valley's skirmish, in a new process each time", () => {
  const bundle = testBundle({ questhold: "engine/cli/main.ts" });

  async function skirmish(ticks, ...more) {
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [
      bundle("questhold"),
      ...["simulate", "content/valley", "--scenario", "skirmish", "--json"],
      ...["--ticks", String(ticks), ...more],
    ]);
    expect(stderr).toBe("");
    return JSON.parse(stdout);
  }

  test("6,000 ticks end the same with and without saves on the way", async () => {
    const file = join(testFolder(), "town.json");
    const straight = await skirmish(6000);
    expect(straight).toMatchObject({ tick: 6000, players: [{}, {}] });

    const half = await skirmish(3000, "--seed", "0", "--save", file);
    expect(half.hash).not.toBe(straight.hash);
    expect(await skirmish(3000, "--load", file)).toEqual(straight);

    let { tick } = await skirmish(777, "--save", file);
    while (!hasHalfBuiltSite(file)) {
      expect(tick).toBeLessThan(3000);
      ({ tick } = await skirmish(100, "--load", file, "--save", file));
    }
    expect(await skirmish(6000 - tick, "--load", file)).toEqual(straight);
  });

  test("another seed gives another game", async () => {
    const other = await skirmish(100, "--seed", "1");
    expect(other.hash).not.toBe((await skirmish(100)).hash);
  });
});

function simulate(options, files = hamlet) {
  const given = { scenario: "meadow", ticks: "20", ...options };
  return questhold([
    "simulate",
    testFolder(files),
    ...Object.entries(given).flatMap(([name, value]) =>
      value === null ? [] : `--${name}=${value}`,
    ),
  ]);
}

async function savedFile() {
  const save = join(testFolder(), "town.json");
  await simulate({ save });
  return save;
}

test("without --json it prints a table", async () => {
  const { code, stdout } = await simulate({ ticks: 0 });
  expect(code).toBe(0);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^Tick 0, hash \w+, no winner$/),
    "",
    "           Seat 0",
    "Stock",
    "  wood         10",
    "Buildings",
    "  hall          1",
    "Units",
    "  worker        1",
    "",
  ]);
});

test.each([
  [{ scenario: "moon" }, "no scenario “moon”. It has meadow, feast."],
  [{ scenario: null }, "--scenario"],
  [{ ticks: null }, "--ticks"],
  ...["-1", "1.5", "1e3", "", "9999999999"].map((ticks) => [
    { ticks },
    "Ticks are a whole number from 0 to",
  ]),
  [{ seed: "x" }, "A seed is a whole number."],
  [{ load: "missing.json" }, "cannot load missing.json: no such file"],
  [{ save: "." }, "not an ordinary file"],
])("%j is a wrong call", async (options, message) => {
  expect(await simulate(options)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a save of another scenario or game is a wrong call", async () => {
  const load = await savedFile();
  expect(await simulate({ load, scenario: "feast" })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the scenario “meadow”, not of “feast”"),
  });
  const town = { ...hamlet, "game.yaml": "id: town\ntitle: Town" };
  expect(await simulate({ load }, town)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the game “hamlet”, not of “town”"),
  });
});

test("a damaged save is a finding, and is not saved over", async () => {
  const text = readFileSync(await savedFile(), "utf8");
  const gutted = JSON.parse(text);
  gutted.snapshot.settlement = {};
  for (const damaged of [text.slice(0, -9), JSON.stringify(gutted)]) {
    const file = join(testFolder({ "town.json": damaged }), "town.json");
    expect(await simulate({ load: file, save: file })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: cannot load .*damaged/),
    });
    expect(readFileSync(file, "utf8")).toBe(damaged);
  }
});

test("a save that cannot be written is a finding", async () => {
  const save = join(await savedFile(), "inside.json");
  expect(await simulate({ save })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`cannot save to ${save}: `),
  });
});

test.skipIf(process.platform === "win32")(
  "saving through a link leaves the link",
  async () => {
    const load = await savedFile();
    const link = join(testFolder(), "link.json");
    symlinkSync(load, link);
    await simulate({ load, save: link });
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect((await simulate({ load })).stdout).toContain("Tick 60,");
  },
);

test("a loaded game keeps its seed, and says so", async () => {
  expect(await simulate({ load: await savedFile(), seed: 5 })).toMatchObject({
    code: 0,
    stderr: "warning: the save goes on with its own seed, 0.\n",
  });
});
