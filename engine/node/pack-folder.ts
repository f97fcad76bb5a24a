import { readdir } from "node:fs/promises";
import {
  basename,
  dirname,
  isAbsolute,
  join,
  relative,
  resolve,
  sep,
} from "node:path";
import { sectionOf } from "../pack/files.ts";

/** Unpacking an archive can wrap a pack in a folder, and then in another. */
const mostWrappers = 3;

/** What version control, package tools and archivers leave in a folder. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
}

/** Clutter, and the backups and locks of editors and file managers. */
export function isLeftover(name: string): boolean {
  return (
    isClutter(name) ||
    /^#.*#$|^[#~].*\.(ya?ml|json)$|^~\$|~$|\.(bak|orig|swp|tmp)$|^(thumbs\.db|desktop\.ini)$/iu.test(
      name,
    )
  );
}

/** Whether a path is the folder or lies in it. Links are not resolved. */
export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

export function isGameFile(name: string): boolean {
  return sectionOf(name) === "game";
}

export async function holdsPack(folder: string): Promise<boolean> {
  return (await readdir(folder).catch(() => [])).some(isGameFile);
}

async function unwrap(folder: string, depth: number): Promise<string | null> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(
    () => [],
  );
  if (entries.some(({ name }) => isGameFile(name))) {
    return folder;
  }
  const [only, ...others] = entries.filter(
    (entry) => entry.isDirectory() && !isClutter(entry.name),
  );
  return only && others.length === 0 && depth < mostWrappers
    ? unwrap(join(folder, only.name), depth + 1)
    : null;
}

/**
 * The absolute folder of the pack that a path means: the folder itself, its
 * `game.yaml`, or a folder that only wraps it. If there is no pack it gives the
 * path back, and reading that says what is wrong.
 */
export async function findPackFolder(path: string): Promise<string> {
  const absolute = resolve(path);
  return (
    (await unwrap(absolute, 0)) ??
    (sectionOf(basename(absolute)) ? dirname(absolute) : absolute)
  );
}
