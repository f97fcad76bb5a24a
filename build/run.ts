import { spawnSync } from "node:child_process";
import { hasDisplay } from "./platform.ts";

type CommandLine = readonly [program: string, ...options: string[]];

/** Runs a program on this terminal. If it fails, the script ends with its status. */
export function run(
  [program, ...options]: CommandLine,
  variables: NodeJS.ProcessEnv = {},
): void {
  const { status, error } = spawnSync(program, options, {
    stdio: "inherit",
    env: { ...process.env, ...variables },
  });
  if (error) {
    console.error(`Cannot run ${program}: ${error.message}`);
  }
  if (status !== 0) {
    process.exit(status ?? 1);
  }
}

/** Runs Node on the user's display, or on a virtual one with room for a 1920 × 1080 window. */
export function runOnDisplay(
  nodeOptions: readonly string[],
  variables: NodeJS.ProcessEnv = {},
): void {
  const node: CommandLine = [process.execPath, ...nodeOptions];
  // The server would otherwise reset when its last window closes, and turn away an app that starts just then.
  const screen = "--server-args=-screen 0 2560x1440x24 -noreset";
  run(
    hasDisplay ? node : ["xvfb-run", "--auto-servernum", screen, ...node],
    variables,
  );
}
