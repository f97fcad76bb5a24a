import { readdir } from "node:fs/promises";
import { error, startOf } from "../pack/diagnostic.ts";
import type { LoadedPack, PackSource } from "../pack/load.ts";
import type { SourceFile } from "../pack/read-file.ts";
import { causeOf } from "./file-error.ts";
import { isGameFile } from "./pack-folder.ts";
import { PackListing, unreadable } from "./pack-listing.ts";
import { readFile } from "./quick-reads.ts";
import { UntouchedFiles } from "./untouched-files.ts";

export type { LoadedPack };

/** Well below any system's limit of open files. */
const filesAtOnce = 32;

/** A fault of the pack as a whole, which has no place of its own. */
export function unreadablePack(message: string): LoadedPack {
  return { pack: null, diagnostics: [error(startOf("game.yaml"), message)] };
}

/** Reads a folder's files and hands them to `load`, wherever that runs. */
export async function loadFolder(
  folder: string,
  load: (source: PackSource) => LoadedPack | Promise<LoadedPack>,
  sourceBytes = new UntouchedFiles(readFile),
): Promise<LoadedPack> {
  let listing: PackListing;
  try {
    // Asked first, so that a whole disk dropped by mistake is not searched, and no quick read waits for one to wake.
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

  const { diagnostics } = listing;
  const assets = listing.assets.map(({ path }) => path);
  const sources = listing.refused ? [] : listing.sources;
  sourceBytes.keepOnly(sources.map(({ real }) => real));
  const files: SourceFile[] = [];
  for (let start = 0; start < sources.length; start += filesAtOnce) {
    const batch = sources.slice(start, start + filesAtOnce).map((source) =>
      sourceBytes.read(source).then(
        (bytes) => ({ path: source.path, bytes }),
        (cause: unknown) => unreadable(source.path, cause),
      ),
    );
    for (const result of await Promise.all(batch)) {
      if ("bytes" in result) {
        files.push(result);
      } else {
        diagnostics.push(result);
      }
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
