import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TestGame } from "../engine/game/test-game.ts";
import {
  commandsOf,
  formatTranscript,
  parseTranscript,
} from "../engine/game/transcript/format.ts";
import { replayed } from "../engine/game/transcript/rerun.ts";
import { readPack } from "../engine/node/read-pack.ts";
import { solve } from "../engine/solver/solve.ts";

const folder = join(import.meta.dirname, "starter");
const { pack, diagnostics } = await readPack(folder);

test("check finds nothing", () => {
  expect(diagnostics).toEqual([]);
});

test("the walkthrough wins, and reads as recorded", async () => {
  const path = join(folder, "tests/walkthrough.txt");
  const transcript = parseTranscript(readFileSync(path, "utf8")).value;
  const game = new TestGame(pack);
  game.type(...commandsOf(transcript));
  expect(game.report.ending).toBe("morning");
  await expect(
    formatTranscript(replayed(pack, transcript)),
  ).toMatchFileSnapshot(path);
});

test("the key cannot be had without a light", () => {
  const game = new TestGame(pack);
  game.type("east", "down", "take key", "take all");
  expect(game.report.inventory).toEqual(["parcel"]);
});

test("it can be won, and has no dead end", () => {
  expect(solve(pack)).toMatchObject({
    complete: true,
    winnable: true,
    deadEnds: [],
  });
});
