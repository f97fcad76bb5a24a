import { join, sep } from "node:path";
import { realpath, stat } from "../../engine/node/quick-reads.ts";

/**
 * The real path of the file that an address's path names in a folder. Null if that
 * is no ordinary file, or lies outside the folder once every link is resolved.
 */
export async function confine(
  folder: string,
  addressPath: string,
): Promise<string | null> {
  try {
    const root = await realpath(folder);
    const file = await realpath(join(root, decodeURIComponent(addressPath)));
    const inside = file.startsWith(join(root, sep));
    return inside && (await stat(file)).isFile() ? file : null;
  } catch {
    // A bad escape, a missing file or a loop of links: there is nothing to serve.
    return null;
  }
}
