import { stat } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "./digest.ts";
import { holdsPack } from "./pack-folder.ts";
import { PackListing } from "./pack-listing.ts";

/** Tells whether a pack has changed, without reading its files. */
export interface PackStamp {
  readonly whole: string;
  readonly assets: string;
}

async function stampFiles(
  folder: string,
  paths: readonly string[],
): Promise<string> {
  const stamps = await Promise.all(
    paths.map(async (path) => {
      const stats = await stat(join(folder, path)).catch(() => null);
      return [path, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
    }),
  );
  return digest(JSON.stringify(stamps));
}

/** Null if the folder holds no pack. Take it before reading the pack, so that an edit in between counts as new. */
export async function stampPack(folder: string): Promise<PackStamp | null> {
  const listing =
    (await holdsPack(folder)) &&
    (await PackListing.of(folder).catch(() => null));
  if (!listing) {
    return null;
  }
  const sourcePaths = listing.sources.map(({ path }) => path);
  const sources = await stampFiles(folder, sourcePaths);
  const assets = await stampFiles(folder, listing.assets);
  return {
    whole: digest(JSON.stringify([sources, assets, listing.diagnostics])),
    assets,
  };
}
