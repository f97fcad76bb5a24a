import { readdir, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import {
  error,
  warning,
  type Diagnostic,
  type Place,
} from "../pack/diagnostic.ts";
import { isSource } from "../pack/files.ts";
import { limits } from "../rules/limits.ts";
import { causeOf } from "./file-error.ts";
import { isClutter } from "./pack-folder.ts";

const megabyte = 1024 * 1024;

export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

/** A pack cannot be played without one of its source files, but can without any other. */
export function skipped(path: string, message: string): Diagnostic {
  const needed = isSource(path) || isSource(`${path}/any.yaml`);
  return (needed ? error : warning)(startOf(path), message);
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

interface Folder {
  readonly real: string;
  /** Its path in the pack, ending in `/` unless it is the pack's own. */
  readonly prefix: string;
  readonly depth: number;
  /** It was reached through a link. */
  readonly linked: boolean;
}

/** The files of a pack, found without reading them. */
export class PackListing {
  /** Its YAML and its Tiled files: those whose bytes the check needs. */
  readonly sources: { path: string; real: string }[] = [];
  readonly assets: string[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** A limit was passed, and the search stopped there. */
  refused = false;
  private readonly bytes = { yamlBytes: 0, assetBytes: 0 };

  private constructor(private readonly root: string) {}

  static async of(folder: string): Promise<PackListing> {
    const real = await realpath(folder);
    const listing = new PackListing(real);
    await listing.addFolder({ real, prefix: "", depth: 0, linked: false });
    return listing;
  }

  private async addFolder(folder: Folder): Promise<void> {
    const entries = await readdir(folder.real, { withFileTypes: true });
    entries.sort((one, other) => (one.name < other.name ? -1 : 1));
    for (const entry of entries) {
      if (this.refused || isClutter(entry.name)) {
        continue;
      }
      try {
        await this.addEntry(folder, entry.name, entry.isSymbolicLink());
      } catch (cause) {
        this.skip(
          folder.prefix + entry.name,
          `This cannot be read: ${causeOf(cause)}.`,
        );
      }
    }
  }

  private async addEntry(
    folder: Folder,
    name: string,
    isLink: boolean,
  ): Promise<void> {
    const path = folder.prefix + name;
    const written = join(folder.real, name);
    const real = isLink ? await realpath(written) : written;
    if (isLink && !contains(this.root, real)) {
      this.skip(path, "This link leads out of the pack, so it is not read.");
      return;
    }
    const stats = await stat(real);
    if (stats.isFile()) {
      this.addFile(path, real, stats.size);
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
      });
    }
  }

  private addFile(path: string, real: string, size: number): void {
    const isRead = isSource(path);
    const limit = isRead ? "yamlBytes" : "assetBytes";
    this.bytes[limit] += size;
    if (this.bytes[limit] > limits[limit]) {
      this.refuse(
        path,
        `With this file the pack passes the limit of ${limits[limit] / megabyte} MB of ${isRead ? "YAML and maps" : "assets"}.`,
      );
    } else if (isRead) {
      this.sources.push({ path, real });
    } else {
      this.assets.push(path);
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
