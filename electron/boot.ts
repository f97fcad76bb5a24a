import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

/*
 * Runs the app's bundle from the bytecode that the build made of it. Both lie in the
 * archive: Node's own compile cache would be in the user's folder, and so escape the
 * integrity check. V8 compiles afresh if the bytecode is another runtime's.
 */
const filename = join(import.meta.dirname, "main-app.js");
const script = new Script(readFileSync(filename, "latin1"), {
  filename,
  cachedData: readFileSync(`${filename}.bytecode`),
});
const run: unknown = script.runInThisContext();
if (typeof run === "function") {
  run.call(undefined, createRequire(filename), import.meta.dirname);
}
