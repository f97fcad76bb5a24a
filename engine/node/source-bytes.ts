import type { Stats } from "node:fs";
import { readFile } from "node:fs/promises";

/** Milliseconds. The coarsest file systems tell the time to two seconds. */
export const settlingTime = 3000;

export interface ListedFile {
  readonly real: string;
  readonly stats: Stats;
}

function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** Reads a pack's files, but not again those that have stood untouched since the last time. */
export class SourceBytes {
  private readonly kept = new Map<string, { stamp: string; bytes: Buffer }>();

  /** Forgets every other file. */
  keepOnly(files: readonly ListedFile[]): void {
    const wanted = new Set(files.map(({ real }) => real));
    for (const real of this.kept.keys()) {
      if (!wanted.has(real)) {
        this.kept.delete(real);
      }
    }
  }

  async read({ real, stats }: ListedFile): Promise<Buffer> {
    const stamp = stampOf(stats);
    const kept = this.kept.get(real);
    if (kept?.stamp === stamp) {
      return kept.bytes;
    }
    // A file that has only just changed can change again within the same tick of its clock.
    const isSettled =
      Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > settlingTime;
    const bytes = await readFile(real);
    if (isSettled) {
      this.kept.set(real, { stamp, bytes });
    }
    return bytes;
  }
}
