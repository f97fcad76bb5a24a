import { stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { causeOf } from "../node/file-error.ts";
import { findPackFolder } from "../node/pack-folder.ts";
import { formatDiagnostic, type Diagnostic } from "../pack/diagnostic.ts";
import { inertLine } from "./inert.ts";
import { CommandFailure, exitCodes } from "./terminal.ts";

/** A path that leads nowhere is a wrong call, not a broken pack. */
export async function packFolderOf(path: string): Promise<string> {
  try {
    await stat(path);
  } catch (error) {
    throw new CommandFailure(
      `cannot open the pack ${path}: ${causeOf(error)}`,
      exitCodes.wrongCall,
    );
  }
  return findPackFolder(path);
}

/** A line each, with a path that opens from the working directory. */
export function diagnosticLines(
  folder: string,
  diagnostics: readonly Diagnostic[],
): string {
  const way = relative(process.cwd(), folder);
  const base = way.startsWith("..") ? folder : way;
  return diagnostics
    .map((diagnostic) => ({ ...diagnostic, file: join(base, diagnostic.file) }))
    .map((diagnostic) => `${inertLine(formatDiagnostic(diagnostic))}\n`)
    .join("");
}
