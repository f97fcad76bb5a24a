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

/** A pack's file, as a path that opens from the working directory. */
export function shownPath(folder: string, file: string): string {
  const way = relative(process.cwd(), folder);
  return join(way.startsWith("..") ? folder : way, file);
}

export function diagnosticLines(
  folder: string,
  diagnostics: readonly Diagnostic[],
): string {
  return diagnostics
    .map((diagnostic) => ({
      ...diagnostic,
      file: shownPath(folder, diagnostic.file),
    }))
    .map((diagnostic) => `${inertLine(formatDiagnostic(diagnostic))}\n`)
    .join("");
}
