#!/usr/bin/env node
import { join } from "node:path";
import { runCommand } from "./program.ts";

process.exitCode = await runCommand(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  workerFile: new URL("pack-worker.js", import.meta.url),
  solverFile: new URL("solver-worker.js", import.meta.url),
  // This module is bundled into dist/, in a checkout and in an installed package alike.
  starterFolder: join(import.meta.dirname, "../content/starter"),
});
