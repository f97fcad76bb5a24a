import type { Stats } from "node:fs";

/** Milliseconds. The coarsest file systems tell the time to two seconds. */
export const settlingTime = 3000;

export interface ListedFile {
  readonly real: string;
  readonly stats: Stats;
}

function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** Reads files, but not again those that have stood untouched since the last time. */
export class UntouchedFiles<Value> {
  private readonly kept = new Map<string, { stamp: string; value: Value }>();

  constructor(private readonly readAfresh: (path: string) => Promise<Value>) {}

  /** Forgets every other file. */
  keepOnly(paths: readonly string[]): void {
    const wanted = new Set(paths);
    for (const real of this.kept.keys()) {
      if (!wanted.has(real)) {
        this.kept.delete(real);
      }
    }
  }

  async read({ real, stats }: ListedFile): Promise<Value> {
    const stamp = stampOf(stats);
    const kept = this.kept.get(real);
    if (kept?.stamp === stamp) {
      return kept.value;
    }
    // A file that has only just changed can change again within the same tick of its clock.
    const isSettled =
      Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) > settlingTime;
    const value = await this.readAfresh(real);
    if (isSettled) {
      this.kept.set(real, { stamp, value });
    }
    return value;
  }
}
