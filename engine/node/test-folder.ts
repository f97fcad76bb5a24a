import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

type Files = Readonly<Record<string, string | Uint8Array>>;

export function writeFiles(folder: string, files: Files): string {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}

/** A real folder that lasts until the end of the running test. */
export function testFolder(files: Files = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "questhold-")));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}
