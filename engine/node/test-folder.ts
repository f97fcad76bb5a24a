import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeFiles, type Files } from "./test-files.ts";

/** A real folder that lasts until the end of the running test. */
export function testFolder(files: Files = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "questhold-")));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}
