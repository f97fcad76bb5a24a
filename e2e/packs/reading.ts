import { readPack } from "../../engine/node/read-pack.ts";
import { formatDiagnostic } from "../../engine/pack/diagnostic.ts";
import type { Pack } from "../../engine/pack/schema.ts";

/** Throws the pack's errors, if it has any. */
export async function readSoundPack(folder: string): Promise<Pack> {
  const { pack, diagnostics } = await readPack(folder);
  if (!pack) {
    throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  }
  return pack;
}
