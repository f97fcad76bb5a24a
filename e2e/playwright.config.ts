import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../test-results",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: "list",
  // No test is about speed, so a busy machine must not fail one.
  timeout: 300_000,
  expect: { timeout: 20_000 },
});
