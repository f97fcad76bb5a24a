import { electronFlags, hasDisplay } from "../platform.ts";
import { run } from "../run.ts";
import { electronExecutable } from "../setup/electron-runtime.ts";
import { setUpMachine } from "../setup/machine.ts";
import { buildTargets } from "../targets.ts";

const flags = process.argv.slice(2);

if (hasDisplay) {
  setUpMachine();
  await buildTargets();
  run([electronExecutable(), ".", ...electronFlags, ...flags]);
} else {
  console.error("There is no display, so the manor plays in the terminal.\n");
  await buildTargets(["worker", "solver", "cli"]);
  run([
    process.execPath,
    "dist/questhold.js",
    "play",
    "content/manor",
    ...flags,
  ]);
}
