import { runOnDisplay } from "./run.ts";

/** Runs the suite, handing on this script's own arguments. */
export function runPlaywright(variables: NodeJS.ProcessEnv = {}): void {
  runOnDisplay(
    [
      "node_modules/@playwright/test/cli.js",
      "test",
      "--config=e2e/playwright.config.ts",
      ...process.argv.slice(2),
    ],
    variables,
  );
}
