import { appendFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import type { HistoryEntry } from "../game/reply.ts";
import {
  parseEnding,
  type FoundEnding,
  type Save,
} from "../game/saves/save-format.ts";
import type { SaveStore } from "../game/saves/save-store.ts";
import {
  isAutosave,
  noSuchSlot,
  refusalToRename,
  tidyLabel,
  type Slot,
  type SlotCard,
} from "../game/saves/slot.ts";
import type { Pack } from "../pack/schema.ts";
import type { Result } from "../rules/result.ts";
import { keepEarlier, listEarlier } from "./earlier-autosaves.ts";
import { HistoryFiles } from "./history-files.ts";
import { readText, realpath } from "./quick-reads.ts";
import { removeSlot } from "./remove-slot.ts";
import { ReplayFiles } from "./replay-files.ts";
import { SaveFolder } from "./save-folder.ts";
import { listCards } from "./slot-cards.ts";
import {
  historyFile,
  readSave,
  readSlot,
  slotFile,
  slotIds,
  versionsOf,
} from "./slot-files.ts";
import { amendFile, writeFileSafely } from "./write-file-safely.ts";

function endingsFile(folder: string): string {
  return join(folder, "endings.jsonl");
}

/** One game's saves in the user data directory. */
export class FileSaveStore implements SaveStore {
  private readonly histories = new HistoryFiles();
  readonly replays: ReplayFiles;

  private constructor(private readonly folder: SaveFolder) {
    this.replays = new ReplayFiles(folder);
  }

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
    return folder === null ? [] : listCards(folder);
  }

  async read(id: string): Promise<Slot | null> {
    const folder = await this.folder.find();
    return folder === null || basename(id) !== id ? null : readSlot(folder, id);
  }

  write(id: string, save: Save): Promise<Result> {
    return this.folder.change(async (folder) => {
      const text = JSON.stringify(save);
      await writeFileSafely(slotFile(folder, id), text);
      if (isAutosave(id)) {
        // The progress is safe by now, so a failure here is no failure to save.
        await keepEarlier(folder, id, save.summary.turn, text).catch(
          () => undefined,
        );
      }
      return null;
    });
  }

  /** What an autosave held before, newest first. `read` takes their ids. */
  async earlier(id: string): Promise<SlotCard[]> {
    const folder = await this.folder.find();
    const slot = await this.read(id);
    return folder === null || !slot ? [] : listEarlier(folder, slot);
  }

  /** Gives a named save, and the version before it, another label. */
  async rename(id: string, typed: string): Promise<Result> {
    const label = tidyLabel(typed);
    return (
      refusalToRename(await this.list(), id, label) ??
      this.folder.change(async (folder) => {
        for (const path of versionsOf(folder, id)) {
          const save = await readSave(path);
          if (save.ok) {
            await amendFile(path, JSON.stringify({ ...save.value, label }));
          }
        }
        return null;
      })
    );
  }

  /** Deletes a slot with all its versions, and any history that only it needs. */
  async remove(id: string): Promise<Result> {
    const found = await this.folder.find();
    if (found === null || !(await slotIds(found)).has(id)) {
      return noSuchSlot;
    }
    return this.folder.change(async (folder) => {
      await removeSlot(folder, id);
      return null;
    });
  }

  async readHistory(playthrough: string): Promise<HistoryEntry[]> {
    const folder = await this.folder.find();
    return folder === null
      ? []
      : this.histories.read(historyFile(folder, playthrough));
  }

  appendHistory(
    playthrough: string,
    after: number,
    entries: readonly HistoryEntry[],
  ): Promise<Result<boolean>> {
    return this.folder.change((folder) =>
      this.histories.append(historyFile(folder, playthrough), after, entries),
    );
  }

  async endingsFound(): Promise<FoundEnding[]> {
    const folder = await this.folder.find();
    if (folder === null) {
      return [];
    }
    const text = await readText(endingsFile(folder)).catch(() => "");
    const endings = text.split("\n").flatMap((line) => parseEnding(line) ?? []);
    return [...new Map(endings.map((ending) => [ending.id, ending])).values()];
  }

  addEnding(ending: FoundEnding): Promise<Result> {
    return this.folder.change(async (folder) => {
      // The line break comes first, to part this line from one that was cut short.
      await appendFile(endingsFile(folder), `\n${JSON.stringify(ending)}`, {
        flush: true,
      });
      return null;
    });
  }
}
