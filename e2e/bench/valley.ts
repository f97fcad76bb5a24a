import { readPack } from "../../engine/node/read-pack.ts";
import { formatDiagnostic } from "../../engine/pack/diagnostic.ts";
import type { Pack } from "../../engine/pack/schema.ts";
import { valley } from "../packs/packs.ts";

export async function readValley(): Promise<Pack> {
  const { pack, diagnostics } = await readPack(valley);
  if (!pack) {
    throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  }
  return pack;
}
