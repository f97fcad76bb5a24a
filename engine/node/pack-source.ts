import { readdir, readFile } from "node:fs/promises";
import { error } from "../pack/diagnostic.ts";
import type { LoadedPack, PackSource } from "../pack/load.ts";
import { causeOf } from "./file-error.ts";
import { isGameFile } from "./pack-folder.ts";
import { PackListing, skipped, startOf } from "./pack-listing.ts";

export type { LoadedPack };

/** A fault of the pack as a whole, which has no place of its own. */
export function unreadablePack(message: string): LoadedPack {
  return { pack: null, diagnostics: [error(startOf("game.yaml"), message)] };
}

/** Reads a folder's files and hands them to `load`, wherever that runs. */
export async function loadFolder(
  folder: string,
  load: (source: PackSource) => LoadedPack | Promise<LoadedPack>,
): Promise<LoadedPack> {
  let listing: PackListing;
  try {
    // Asked first, so that a whole disk dropped by mistake is not searched.
    if (!(await readdir(folder)).some(isGameFile)) {
      return unreadablePack(
        `The folder ${folder} is not a pack: it has no game.yaml.`,
      );
    }
    listing = await PackListing.of(folder);
  } catch (cause) {
    return unreadablePack(
      `The folder ${folder} cannot be read: ${causeOf(cause)}.`,
    );
  }

  const { diagnostics, assets } = listing;
  const files = [];
  for (const { path, real } of listing.refused ? [] : listing.sources) {
    try {
      files.push({ path, bytes: await readFile(real) });
    } catch (cause) {
      diagnostics.push(
        skipped(path, `This cannot be read: ${causeOf(cause)}.`),
      );
    }
  }
  // Checking the rest would only report everything that the missing file defines.
  if (diagnostics.some(({ severity }) => severity === "error")) {
    return { pack: null, diagnostics };
  }
  const loaded = await load({ files, assets });
  return {
    pack: loaded.pack,
    diagnostics: [...diagnostics, ...loaded.diagnostics],
  };
}
