import {
  appendFile,
  readdir,
  readFile,
  realpath,
  stat,
} from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import {
  parseEnding,
  parseSave,
  type FoundEnding,
  type Save,
  type StoredEntry,
} from "../game/saves/save-format.ts";
import type { SaveStore } from "../game/saves/save-store.ts";
import {
  cardOf,
  newestFirst,
  type Slot,
  type SlotCard,
} from "../game/saves/slot.ts";
import type { Pack } from "../pack/schema.ts";
import type { Result } from "../rules/result.ts";
import { causeOf, isMissing } from "./file-error.ts";
import { HistoryFiles } from "./history-files.ts";
import { SaveFolder } from "./save-folder.ts";
import { previousVersionOf, writeFileSafely } from "./write-file-safely.ts";

const slotFileName = /^(.+)\.json(?:\.previous)?$/;
/** Enough to keep the disk busy, and far below any limit on open files. */
const readsAtOnce = 32;

function slotFile(folder: string, id: string): string {
  return join(folder, "slots", `${id}.json`);
}

function historyFile(folder: string, playthrough: string): string {
  return join(folder, "history", `${playthrough}.jsonl`);
}

function endingsFile(folder: string): string {
  return join(folder, "endings.jsonl");
}

async function readSave(path: string): Promise<Result<Save>> {
  try {
    return parseSave(await readFile(path, "utf8"));
  } catch (error) {
    return {
      ok: false,
      code: isMissing(error) ? "missing" : "unreadable",
      reason: `The file cannot be read: ${causeOf(error)}.`,
    };
  }
}

async function readSlot(folder: string, id: string): Promise<Slot | null> {
  const path = slotFile(folder, id);
  const newest = await readSave(path);
  if (newest.ok) {
    const save = newest.value;
    return { id, save, savedAt: save.savedAt, problem: null };
  }
  const problem = newest.reason;
  const previous = await readSave(previousVersionOf(path));
  if (previous.ok) {
    const save = previous.value;
    return { id, save, savedAt: save.savedAt, problem };
  }
  if (newest.code === "missing" && previous.code === "missing") {
    return null;
  }
  const stats = await stat(path).catch(() => null);
  return { id, save: null, savedAt: Math.round(stats?.mtimeMs ?? 0), problem };
}

/** One game's saves in the user data directory. */
export class FileSaveStore implements SaveStore {
  private readonly histories = new HistoryFiles();

  private constructor(private readonly folder: SaveFolder) {}

  /** `folder` is the pack's. This never fails, and makes no folder until there is something to save. */
  static async open(
    dataDirectory: string,
    folder: string,
    pack: Pack,
  ): Promise<FileSaveStore> {
    const saves = new SaveFolder(
      resolve(dataDirectory, "saves"),
      await realpath(folder).catch(() => resolve(folder)),
      pack,
    );
    await saves.find();
    return new FileSaveStore(saves);
  }

  /** Keeps these saves with a pack that has been edited since `open`. */
  follow(pack: Pack): Promise<void> {
    return this.folder.follow(pack);
  }

  async list(): Promise<SlotCard[]> {
    const folder = await this.folder.find();
    if (folder === null) {
      return [];
    }
    const names = await readdir(join(folder, "slots")).catch(() => []);
    const ids = new Set(
      names
        .filter((name) => !name.startsWith("."))
        .flatMap((name) => slotFileName.exec(name)?.[1] ?? []),
    ).values();
    const cards: SlotCard[] = [];
    const readers = Array.from({ length: readsAtOnce }, async () => {
      for (const id of ids) {
        const slot = await readSlot(folder, id);
        if (slot) {
          cards.push(cardOf(slot));
        }
      }
    });
    await Promise.all(readers);
    return cards.sort(newestFirst);
  }

  async read(id: string): Promise<Slot | null> {
    const folder = await this.folder.find();
    return folder === null || basename(id) !== id ? null : readSlot(folder, id);
  }

  write(id: string, save: Save): Promise<Result> {
    return this.change(async (folder) => {
      await writeFileSafely(slotFile(folder, id), JSON.stringify(save));
      return null;
    });
  }

  async readHistory(playthrough: string): Promise<StoredEntry[]> {
    const folder = await this.folder.find();
    return folder === null
      ? []
      : this.histories.read(historyFile(folder, playthrough));
  }

  appendHistory(
    playthrough: string,
    after: number,
    entries: readonly StoredEntry[],
  ): Promise<Result<boolean>> {
    return this.change((folder) =>
      this.histories.append(historyFile(folder, playthrough), after, entries),
    );
  }

  async endingsFound(): Promise<FoundEnding[]> {
    const folder = await this.folder.find();
    if (folder === null) {
      return [];
    }
    const text = await readFile(endingsFile(folder), "utf8").catch(() => "");
    const endings = text.split("\n").flatMap((line) => parseEnding(line) ?? []);
    return [...new Map(endings.map((ending) => [ending.id, ending])).values()];
  }

  addEnding(ending: FoundEnding): Promise<Result> {
    return this.change(async (folder) => {
      // The line break comes first, to part this line from one that was cut short.
      await appendFile(endingsFile(folder), `\n${JSON.stringify(ending)}`, {
        flush: true,
      });
      return null;
    });
  }

  private async change<Value>(
    write: (folder: string) => Promise<Value>,
  ): Promise<Result<Value>> {
    try {
      return { ok: true, value: await write(await this.folder.make()) };
    } catch (error) {
      return {
        ok: false,
        code: "unwritable",
        reason: `Writing to ${this.folder.root} failed: ${causeOf(error)}.`,
      };
    }
  }
}
