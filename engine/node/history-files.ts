import { existsSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { lineOf } from "../game/json-lines.ts";
import type { HistoryEntry } from "../game/reply.ts";
import { parseHistoryEntry } from "../game/saves/save-format.ts";
import { readFile } from "./quick-reads.ts";
import { appendWhole } from "./write-file-safely.ts";

interface Extent {
  readonly entries: number;
  readonly bytes: number;
}

/** So many take a few milliseconds, after which other work gets its turn. */
const linesAtOnce = 1_000;

const empty: Extent = { entries: 0, bytes: 0 };

/** Files with a history entry on each line, which only ever grow. */
export class HistoryFiles {
  /** How far each file reached when it was last read or written here. */
  private readonly extents = new Map<string, Extent>();

  /** The entries before the first line that is cut or damaged. */
  async read(path: string): Promise<HistoryEntry[]> {
    const data = await readFile(path).catch(() => Buffer.alloc(0));
    const entries: HistoryEntry[] = [];
    let bytes = 0;
    for (;;) {
      const end = data.indexOf(0x0a, bytes);
      const entry =
        end < 0 ? null : parseHistoryEntry(data.toString("utf8", bytes, end));
      if (!entry) {
        this.extents.set(path, { entries: entries.length, bytes });
        return entries;
      }
      entries.push(entry);
      bytes = end + 1;
      if (entries.length % linesAtOnce === 0) {
        await nextTurn();
      }
    }
  }

  /** Does nothing, and gives false, unless the file holds exactly `after` entries. */
  async append(
    path: string,
    after: number,
    entries: readonly HistoryEntry[],
  ): Promise<boolean> {
    if (after > 0 && !existsSync(path)) {
      return false;
    }
    const extent = this.extents.get(path) ?? empty;
    const lines = entries.map(lineOf).join("");
    await mkdir(dirname(path), { recursive: true });
    const file = await open(path, "a");
    try {
      const { size } = await file.stat();
      if (extent.entries !== after || extent.bytes !== size) {
        return false;
      }
      await appendWhole(file, lines);
    } finally {
      await file.close();
    }
    this.extents.set(path, {
      entries: after + entries.length,
      bytes: extent.bytes + Buffer.byteLength(lines),
    });
    return true;
  }
}
