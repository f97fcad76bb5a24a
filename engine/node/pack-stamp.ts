import { digest } from "./digest.ts";
import { holdsPack } from "./pack-folder.ts";
import { PackListing } from "./pack-listing.ts";

/** Tells whether a pack has changed, without reading its files. */
export interface PackStamp {
  readonly whole: string;
  readonly assets: string;
}

function stampFiles(files: PackListing["sources"]): string {
  return digest(
    JSON.stringify(
      files.map(({ path, stats }) => [
        path,
        stats.size,
        stats.mtimeMs,
        stats.ctimeMs,
      ]),
    ),
  );
}

/** Null if the folder holds no pack. Take it before reading the pack, so that an edit in between counts as new. */
export async function stampPack(folder: string): Promise<PackStamp | null> {
  const listing =
    (await holdsPack(folder)) &&
    (await PackListing.of(folder).catch(() => null));
  if (!listing) {
    return null;
  }
  const sources = stampFiles(listing.sources);
  const assets = stampFiles(listing.assets);
  return {
    whole: digest(JSON.stringify([sources, assets, listing.diagnostics])),
    assets,
  };
}
