import { formatDiagnostic } from "../../pack/diagnostic.ts";
import type { Pack } from "../../pack/schema.ts";
import { loadFiles } from "../../game/test-game.ts";

/** A mapping as an author writes it, before shorthands are spelled out. */
export type Written = Record<string, unknown>;

/** The text of each file, by its name without `.yaml`. */
export type PackFiles = Readonly<Record<string, string>>;

/** JSON is YAML too. */
export function filesOf(sections: Written): PackFiles {
  return Object.fromEntries(
    Object.entries(sections).map(([name, content]) => [
      name,
      JSON.stringify(content),
    ]),
  );
}

export function packFrom(files: PackFiles): Pack {
  const { pack, diagnostics } = loadFiles(files);
  if (!pack) {
    throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  }
  return pack;
}
