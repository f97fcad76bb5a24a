import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** By path. What is neither text nor bytes is written as JSON, which is YAML. */
export type Files = Readonly<Record<string, string | object>>;

export function writeFiles(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      isRaw ? content : JSON.stringify(content),
    );
  }
  return folder;
}
