import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { readPack } from "../engine/node/read-pack.ts";
import { testBundle } from "../engine/node/test-bundle.ts";
import { testFolder } from "../engine/node/test-folder.ts";

const bundle = testBundle({
  questhold: "engine/cli/main.ts",
  "solver-worker": "engine/node/solving/solver-worker.ts",
});

/** It rejects unless the command exits with 0. */
async function questhold(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    bundle("questhold"),
    ...args,
    "--json",
  ]);
  return JSON.parse(stdout.trim().split("\n").at(-1));
}

describe.each([
  ["manor", []],
  ["valley", ["last_hall", "county_town"]],
])("the %s", async (name, ofSkirmishes) => {
  const folder = join(import.meta.dirname, name);
  const { pack } = await readPack(folder);
  let verdict;
  beforeAll(async () => {
    verdict = await questhold("solve", folder);
  }, 300_000);

  test("it is proved to be winnable and free of dead ends", () => {
    expect(verdict).toMatchObject({
      complete: true,
      winnable: true,
      deadEnds: [],
    });
    expect(Object.keys(verdict.endings)).toHaveLength(4);
    expect(verdict.quests).toEqual(
      Object.fromEntries(
        pack.quests.map(({ id }) => [
          id,
          { finishable: ofSkirmishes.includes(id) ? null : true },
        ]),
      ),
    );
  });

  test.each(pack.endings)(
    "the walkthrough to $id gets there",
    async ({ id }) => {
      const {
        reachable,
        needsPlay,
        walkthrough,
        seed = 0,
      } = verdict.endings[id];
      expect(reachable).toBe(true);
      expect(needsPlay).toBeUndefined();
      const script = join(
        testFolder({ script: walkthrough.join("\n") }),
        "script",
      );
      const options = [
        "--script",
        script,
        "--seed",
        `${seed}`,
        "--no-tutorial",
      ];
      expect((await questhold("play", folder, ...options)).ending).toBe(id);
    },
  );
});
