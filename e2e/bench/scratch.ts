import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A folder with these files, which lasts until the benchmarks end. */
export function scratchFolder(
  files: Readonly<Record<string, string>> = {},
): string {
  const folder = mkdtempSync(join(root(), "case-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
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
