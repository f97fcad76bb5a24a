import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll } from "vitest";
import { writeFiles } from "./test-files.ts";

/**
 * Bundles entries before a file's tests, because workers and processes cannot
 * run TypeScript. The function that it returns gives a bundle's path by its name.
 */
export function testBundle(
  input: Record<string, string>,
): (name: string) => string {
  let outDir = "";
  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), "questhold-"));
    await build({
      configFile: false,
      logLevel: "warn",
      ssr: { noExternal: true },
      build: {
        ssr: true,
        outDir,
        emptyOutDir: false,
        rolldownOptions: { input },
      },
    });
    writeFiles(outDir, { "package.json": '{ "type": "module" }' });
    return () => rm(outDir, { recursive: true });
  });
  return (name) => join(outDir, `${name}.js`);
}
