import { readFileSync } from "node:fs";
import { loadFolder } from "./pack-source.ts";
import type { PackSource } from "../pack/load.ts";
import type { SourceFile } from "../pack/read-file.ts";

/** The text of the valley's behaviours.yaml, for towns whose workers should really work. */
export const behaviours = readFileSync(
  new URL("../../content/valley/settlement/behaviours.yaml", import.meta.url),
  "utf8",
);

/** The files of one of the packs in content/. */
export async function shippedSource(name: string): Promise<PackSource> {
  let found: PackSource = { files: [], assets: [] };
  await loadFolder(`content/${name}`, (source) => {
    found = source;
    return { pack: null, diagnostics: [] };
  });
  return found;
}

/** The same pack with one file's text changed. */
export function edited(
  source: PackSource,
  path: string,
  edit: (text: string) => string | Uint8Array,
): PackSource {
  const change = (file: SourceFile): SourceFile => {
    const result = edit(new TextDecoder().decode(file.bytes));
    const bytes =
      typeof result === "string" ? new TextEncoder().encode(result) : result;
    return { path, bytes };
  };
  const files = source.files.map((file) =>
    file.path === path ? change(file) : file,
  );
  return { ...source, files };
}
