import { lstat, realpath } from "node:fs/promises";
import { extname, resolve } from "node:path";
import { causeOf } from "../../engine/node/file-error.ts";
import { contains } from "../../engine/node/pack-folder.ts";
import { refuse, type Result } from "../../engine/rules/result.ts";

/** What a system opens in an editor. Other kinds of file it might run. */
const editable = /^\.(ya?ml|json|txt|md|tmx|tmj|tsx|tsj|tx|tj)$/iu;

export interface PackFile {
  readonly path: string;
  /** False if it may only be shown in its folder. */
  readonly safeToOpen: boolean;
}

/** Finds a file of an untrusted pack, or with "" its folder. */
export async function findPackFile(
  folder: string,
  file: string,
): Promise<Result<PackFile>> {
  const path = resolve(folder, file);
  if (!contains(folder, path)) {
    return refuse("outsidePack", `“${file}” is not in the game's folder.`);
  }
  try {
    const real = await realpath(path);
    const stats = await lstat(real);
    const safeToOpen =
      contains(await realpath(folder), real) &&
      (stats.isFile()
        ? editable.test(extname(real))
        : // To macOS, a folder with an ending may be a program.
          file === "" && stats.isDirectory() && extname(real) === "");
    return { ok: true, value: { path: safeToOpen ? real : path, safeToOpen } };
  } catch (error) {
    return refuse("unreadable", `${path} cannot be opened: ${causeOf(error)}.`);
  }
}
