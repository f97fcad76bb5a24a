import { spawn, type ChildProcess } from "node:child_process";
import { electronFlags, hasDisplay } from "../platform.ts";
import { electronExecutable } from "../setup/electron-runtime.ts";
import { setUpMachine } from "../setup/machine.ts";
import { buildTargets, watchTarget } from "../targets.ts";

// The app runs from its real bundles, under the policy it ships with, not from a development server.

let app: ChildProcess | null = null;
let restarting = false;

function open(): void {
  restarting = false;
  app = spawn(
    electronExecutable(),
    [".", ...electronFlags, ...process.argv.slice(2)],
    {
      stdio: ["inherit", "inherit", "inherit", "ipc"],
    },
  );
  app.once("exit", (status) => (restarting ? open() : process.exit(status)));
}

function reloadPage(): void {
  if (app?.connected) {
    app.send("reload");
  }
}

function restart(): void {
  if (app && !restarting) {
    restarting = true;
    app.kill();
  }
}

if (!hasDisplay) {
  console.error("There is no display to open the app on.");
  process.exit(1);
}
setUpMachine();
await Promise.all([
  buildTargets(["boot"]),
  watchTarget("renderer", reloadPage),
  watchTarget("preload", reloadPage),
  watchTarget("worker", reloadPage),
  watchTarget("solver", reloadPage),
  watchTarget("main", restart),
]);
open();
