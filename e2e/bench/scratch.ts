import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeFiles, type Files } from "../../engine/node/test-files.ts";

/** A folder with these files, which lasts until the benchmarks end. */
export function scratchFolder(files: Files = {}): string {
  return writeFiles(mkdtempSync(join(root(), "case-")), files);
}

let made: string | undefined;

function root(): string {
  if (made === undefined) {
    const folder = mkdtempSync(join(tmpdir(), "questhold-bench-"));
    process.once("exit", () =>
      rmSync(folder, { recursive: true, force: true }),
    );
    made = folder;
  }
  return made;
}
