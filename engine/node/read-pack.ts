import { loadPack } from "../pack/load.ts";
import { loadFolder, type LoadedPack } from "./pack-source.ts";

/** Reads and checks a pack in this thread. Importing this brings in yaml and Ajv; `openPack` does not. */
export function readPack(folder: string): Promise<LoadedPack> {
  return loadFolder(folder, loadPack);
}
