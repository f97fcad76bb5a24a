import { defineConfig } from "@playwright/test";
import type { Shortcuts } from "./fixture/questhold.ts";

export default defineConfig<{ shortcuts: Shortcuts }>({
  testMatch: "*.spec.ts",
  outputDir: "../test-results",
  globalSetup: "./fixture/checked-packs.ts",
  use: {
    shortcuts: {
      // Each worker reads this file anew, after the set-up.
      packCache: process.env.QUESTHOLD_PACK_CACHE,
      snapshots: process.env.QUESTHOLD_SNAPSHOTS === "1",
    },
  },
  fullyParallel: true,
  // An app often waits, for a frame or an animation, so two would leave two cores partly idle.
  workers: 3,
  retries: 0,
  forbidOnly: true,
  reporter: "list",
  // No test is about speed, so a busy machine must not fail one.
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
