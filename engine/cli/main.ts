#!/usr/bin/env node
import { runCommand } from "./program.ts";

process.exitCode = await runCommand(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  workerFile: new URL("pack-worker.js", import.meta.url),
});
