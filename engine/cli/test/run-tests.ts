import { realpath } from "node:fs/promises";
import { join } from "node:path";
import { hasStory } from "../../game/saves/playable.ts";
import { PackListing } from "../../node/pack-listing.ts";
import { isStray } from "../../pack/files.ts";
import { Adviser } from "../../solver/adviser.ts";
import { shownPath } from "../pack-argument.ts";
import { soundPack } from "../sound-pack.ts";
import { inertLine } from "../inert.ts";
import {
  CommandFailure,
  exitCodes,
  print,
  type Terminal,
} from "../terminal.ts";
import { Typesetter } from "../typesetter.ts";
import { testFile, type TestResult } from "./transcript-file.ts";

export interface TestOptions {
  readonly update?: boolean;
}

function tally(results: readonly TestResult[]): string {
  const counts = ["passed", "updated", "failed"].flatMap((kind) => {
    const { length } = results.filter(({ outcome }) => outcome === kind);
    return length === 0 ? [] : `${length} ${kind}`;
  });
  const advice = results.some(({ differs }) => differs)
    ? " If the game is right, run again with --update."
    : "";
  return `${counts.join(", ")}.${advice}\n`;
}

export async function runTests(
  path: string,
  { update = false }: TestOptions,
  terminal: Terminal,
): Promise<number> {
  const { stdout, stderr } = terminal;
  const { folder, pack } = await soundPack(path, terminal);
  const files = (await PackListing.of(folder)).assets
    .map(({ path }) => path)
    .filter((file) => /^tests\/.+\.txt$/iu.test(file) && !isStray(file));
  if (files.length === 0) {
    const tests = inertLine(shownPath(folder, "tests"));
    const advice = hasStory(pack)
      ? `To make one, play with --record ${join(tests, "first.txt")}`
      : "A test plays a story; try a settlement with “questhold simulate”.";
    await print(
      stdout,
      `There are no tests: ${tests} holds no .txt file. ${advice}\n`,
    );
    return exitCodes.success;
  }
  if (!hasStory(pack)) {
    throw new CommandFailure(
      `“${pack.game.title}” has no story for its tests to play.`,
      exitCodes.finding,
    );
  }

  const { ink } = new Typesetter(stdout);
  const adviser = new Adviser(pack);
  const results: TestResult[] = [];
  for (const file of files) {
    const result = await testFile(pack, {
      path: await realpath(join(folder, file)),
      name: shownPath(folder, file),
      update,
      ink,
      adviser,
    });
    results.push(result);
    await print(stdout, result.report);
  }
  stderr.write(tally(results));
  return results.some(({ outcome }) => outcome === "failed")
    ? exitCodes.finding
    : exitCodes.success;
}
