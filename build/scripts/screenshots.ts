import { runOnDisplay } from "../run.ts";
import { setUpMachine } from "../setup/machine.ts";
import { buildTargets } from "../targets.ts";

setUpMachine();
await buildTargets();
runOnDisplay(["--import=tsx", "e2e/screenshots.ts", ...process.argv.slice(2)]);
