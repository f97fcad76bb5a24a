import type { Dirent } from "node:fs";
import { join } from "node:path";
import {
  error,
  startOf,
  warning,
  type Diagnostic,
} from "../pack/diagnostic.ts";
import { isSource } from "../pack/files.ts";
import { limits } from "../rules/limits.ts";
import { causeOf } from "./file-error.ts";
import { contains, isClutter } from "./pack-folder.ts";
import { PackSize } from "./pack-size.ts";
import { readdir, realpath, stat } from "./quick-reads.ts";
import type { ListedFile } from "./untouched-files.ts";

/** A pack cannot be played without one of its source files, but can without any other. */
function skipped(path: string, message: string): Diagnostic {
  const needed = isSource(path) || isSource(`${path}/any.yaml`);
  return (needed ? error : warning)(startOf(path), message);
}

export function unreadable(path: string, cause: unknown): Diagnostic {
  return skipped(path, `This cannot be read: ${causeOf(cause)}.`);
}

interface Folder {
  readonly real: string;
  /** Its path in the pack, ending in `/` unless it is the pack's own. */
  readonly prefix: string;
  readonly depth: number;
  /** It was reached through a link. */
  readonly linked: boolean;
}

/** What an entry of a folder is, or leads to. */
interface Target extends ListedFile {
  readonly path: string;
  readonly isLink: boolean;
}

async function targetOf(
  folder: Folder,
  entry: Dirent,
): Promise<Target | { path: string; cause: unknown }> {
  const path = folder.prefix + entry.name;
  const written = join(folder.real, entry.name);
  const isLink = entry.isSymbolicLink();
  try {
    const real = isLink ? await realpath(written) : written;
    return { path, real, isLink, stats: await stat(real) };
  } catch (cause) {
    return { path, cause };
  }
}

/** The files of a pack, found without reading them. */
export class PackListing {
  /** Its YAML and its Tiled files: those whose bytes the check needs. */
  readonly sources: Target[] = [];
  readonly assets: Target[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** A limit was passed, and the search stopped there. */
  refused = false;
  private readonly size = new PackSize();

  private constructor(private readonly root: string) {}

  static async of(folder: string): Promise<PackListing> {
    const real = await realpath(folder);
    const listing = new PackListing(real);
    await listing.addFolder({ real, prefix: "", depth: 0, linked: false });
    return listing;
  }

  private async addFolder(folder: Folder): Promise<void> {
    const entries = await readdir(folder.real);
    const targets = await Promise.all(
      entries
        .filter(({ name }) => !isClutter(name))
        .sort((one, other) => (one.name < other.name ? -1 : 1))
        .map((entry) => targetOf(folder, entry)),
    );
    for (const target of targets) {
      if (this.refused) {
        return;
      }
      if ("cause" in target) {
        this.diagnostics.push(unreadable(target.path, target.cause));
      } else {
        await this.addEntry(folder, target);
      }
    }
  }

  private async addEntry(folder: Folder, target: Target): Promise<void> {
    const { path, real, stats, isLink } = target;
    if (isLink && !contains(this.root, real)) {
      this.skip(path, "This link leads out of the pack, so it is not read.");
      return;
    }
    if (stats.isFile()) {
      this.addFile(target);
    } else if (!stats.isDirectory()) {
      this.skip(path, "This is not an ordinary file, so it is not read.");
    } else if (isLink && (folder.linked || contains(real, folder.real))) {
      this.skip(path, "This link could lead in a circle, so it is not read.");
    } else if (folder.depth >= limits.nesting) {
      this.refuse(
        path,
        `Folders may be nested ${limits.nesting} deep at most.`,
      );
    } else {
      await this.addFolder({
        real,
        prefix: `${path}/`,
        depth: folder.depth + 1,
        linked: folder.linked || isLink,
      }).catch((cause: unknown) => {
        this.diagnostics.push(unreadable(path, cause));
      });
    }
  }

  private addFile(file: Target): void {
    const { path, stats } = file;
    const passed = this.size.add(path, stats.size);
    if (passed !== null) {
      this.refuse(path, `With this file the pack passes ${passed}.`);
    } else {
      (isSource(path) ? this.sources : this.assets).push(file);
    }
  }

  private skip(path: string, message: string): void {
    this.diagnostics.push(skipped(path, message));
  }

  private refuse(path: string, message: string): void {
    this.diagnostics.push(error(startOf(path), message));
    this.refused = true;
  }
}
