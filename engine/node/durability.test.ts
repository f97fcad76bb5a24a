import { expect, test } from "vitest";
import { badDisks } from "../../e2e/durability/bad-disks.ts";
import {
  killsDuringWrites,
  killWhileSaving,
} from "../../e2e/durability/kills.ts";
import { Machine } from "../../e2e/durability/machine.ts";
import { testBundle } from "./test-bundle.ts";

const bundle = testBundle({
  questhold: "engine/cli/main.ts",
  "pack-worker": "engine/node/pack-worker.ts",
});

test("after a kill during a write, every slot opens at its last or previous version", async () => {
  let count = 0;
  const spread = () => (++count * 0.618) % 1;
  const figures = await killWhileSaving(bundle("questhold"), 3, spread);
  expect(killsDuringWrites(figures)).toBe(3);
  expect(figures.slotsOpened).toBeGreaterThan(figures.kills);
});

test.runIf(process.platform === "linux").each(Object.keys(badDisks))(
  "%s is named, keeps the old save and lets play go on",
  (name) => Machine.use(bundle("questhold"), badDisks[name]),
);
