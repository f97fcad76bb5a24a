import { readdir, stat } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { digest } from "../../engine/node/digest.ts";
import { holdsPack, isClutter } from "../../engine/node/pack-folder.ts";
import type { Result } from "../../engine/rules/result.ts";
import type { PackReader } from "./pack-reader.ts";
import type { Shelf } from "./shelf.ts";

/** Names a zip as it is now, so that a newer one at its path is another. Null for anything but a zip. */
async function zipStamp(path: string): Promise<string | null> {
  const stats =
    extname(path).toLowerCase() === ".zip"
      ? await stat(path).catch(() => null)
      : null;
  return stats?.isFile()
    ? digest(JSON.stringify([basename(path), stats.size, stats.mtimeMs]))
    : null;
}

/** Turns zips into folders under `games/`, each one once. The zips stay as they are. */
export class Archives {
  /** Why each zip was refused, by its path. */
  private readonly refusals = new Map<
    string,
    { stamp: string; reason: string }
  >();

  constructor(
    private readonly shelf: Shelf,
    private readonly reader: PackReader,
  ) {}

  refusalOf(path: string): string | undefined {
    return this.refusals.get(path)?.reason;
  }

  /** The folder that holds a zip's game. Null if the path is no zip. */
  async unpack(path: string): Promise<Result<string> | null> {
    const stamp = await zipStamp(path);
    if (stamp === null) {
      return null;
    }
    const known = this.shelf.unpackedFrom(stamp);
    return known !== undefined && (await holdsPack(known))
      ? { ok: true, value: known }
      : this.unpackAfresh(path, stamp);
  }

  /** Unpacks the zips that are new in `games/`, and gives the paths of those that it cannot. */
  async unpackPlaced(): Promise<string[]> {
    const games = await this.shelf.gamesFolder();
    const names = await readdir(games).catch(() => []);
    const refused = [];
    for (const name of names.filter((name) => !isClutter(name)).sort()) {
      const path = join(games, name);
      const stamp = await zipStamp(path);
      if (stamp === null || this.shelf.unpackedFrom(stamp) !== undefined) {
        continue;
      }
      if (
        this.refusals.get(path)?.stamp === stamp ||
        !(await this.unpackAfresh(path, stamp)).ok
      ) {
        refused.push(path);
      }
    }
    return refused;
  }

  private async unpackAfresh(
    path: string,
    stamp: string,
  ): Promise<Result<string>> {
    const games = await this.shelf.gamesFolder();
    const unpacked = await this.reader.attend(path, async (signal) => {
      const { unzipPack } = await import("../../engine/node/unzip-pack.ts");
      return unzipPack(path, games, signal);
    });
    if (unpacked.ok) {
      this.refusals.delete(path);
      await this.shelf.noteUnpacked(stamp, unpacked.value);
    } else {
      this.refusals.set(path, { stamp, reason: unpacked.reason });
    }
    return unpacked;
  }
}
