import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { hasStory } from "../../engine/game/saves/playable.ts";
import { readPack } from "../../engine/node/read-pack.ts";
import { PackVerdict } from "../../engine/node/solving/pack-verdict.ts";
import { summaryOf } from "../../engine/solver/summary.ts";

const options = {
  workerFile: resolve("dist/solver-worker.js"),
  cacheDirectory: resolve("dist/verdicts"),
};

/** Solves each story in content/ with the built solver, so that no player's machine has to. */
export async function solveShippedPacks(): Promise<void> {
  await rm(options.cacheDirectory, { recursive: true, force: true });
  const entries = await readdir("content", { withFileTypes: true });
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    const folder = join("content", name);
    const { pack } = await readPack(folder);
    if (!pack) {
      throw new Error(`${folder} has errors. Run: questhold check ${folder}`);
    }
    if (hasStory(pack)) {
      const json = JSON.stringify(pack);
      const found = await new PackVerdict(pack.game.id, json, options).get();
      if (!found.ok) {
        throw new Error(`${folder} could not be solved. ${found.reason}`);
      }
      console.log(`Solved ${folder}: ${summaryOf(found.value).text}`);
    }
  }
}
