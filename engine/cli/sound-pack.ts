import { readPack } from "../node/read-pack.ts";
import type { Pack } from "../pack/schema.ts";
import { diagnosticLines, packFolderOf } from "./pack-argument.ts";
import { CommandFailure, exitCodes, type Terminal } from "./terminal.ts";

/** Ends the command with the pack's errors, if it has any. */
export async function soundPack(
  path: string,
  { stderr }: Terminal,
): Promise<{ folder: string; pack: Pack }> {
  const folder = await packFolderOf(path);
  const { pack, diagnostics } = await readPack(folder);
  if (!pack) {
    stderr.write(diagnosticLines(folder, diagnostics));
    throw new CommandFailure("", exitCodes.finding);
  }
  return { folder, pack };
}
