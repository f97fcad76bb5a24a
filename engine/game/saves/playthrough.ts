import type { HistoryEntry } from "../reply.ts";
import type { Result } from "../../rules/result.ts";
import type { Save } from "./save-format.ts";
import type { SaveStore } from "./save-store.ts";
import { autosaveOf } from "./slot.ts";

function changesState({ changes, undid, advanced }: HistoryEntry): boolean {
  return Boolean(changes?.length) || Boolean(undid) || Boolean(advanced);
}

function withoutTutorial(entry: HistoryEntry): HistoryEntry {
  return entry.text.some(({ style }) => style === "tutorial")
    ? { ...entry, text: entry.text.filter(({ style }) => style !== "tutorial") }
    : entry;
}

/** One line of play: its history, and how much of that the store has. */
export class Playthrough {
  entries: HistoryEntry[] = [];
  /** The state differs from what its autosave, or the save that it came from, holds. */
  unsaved = true;
  /** Null until the first write, which makes it a playthrough of its own. */
  private id: string | null = null;
  private stored = 0;
  private loaded = 0;
  private advancedSinceSave = false;

  constructor(
    private readonly store: SaveStore,
    private readonly newId: () => string,
  ) {}

  /**
   * Takes up a save's history, and says whether all of it was there. Play goes
   * on in the save's own playthrough only if that can overwrite nothing.
   */
  async resume(save: Save): Promise<boolean> {
    const history = await this.store.readHistory(save.playthrough);
    this.unsaved = false;
    if (history.length < save.entries) {
      // Undoing across the gap would mix two moments of the game.
      this.entries = history.map(({ text }) => ({ text }));
      return false;
    }
    const autosave = await this.store.read(autosaveOf(save.playthrough));
    const isTip =
      !history.slice(save.entries).some(changesState) &&
      !autosave?.problem &&
      (autosave?.save?.entries ?? 0) <= history.length;
    this.entries = history.slice(0, isTip ? history.length : save.entries);
    if (isTip) {
      this.id = save.playthrough;
      this.stored = history.length;
    }
    return true;
  }

  record(entry: HistoryEntry): void {
    this.entries.push(entry);
    this.unsaved ||= changesState(entry);
  }

  /** One entry stands for all that a settlement does between two saves. */
  noteAdvance(): void {
    if (!this.advancedSinceSave) {
      this.advancedSinceSave = true;
      this.record({ text: [], advanced: true });
    }
  }

  /** A save is being taken now: this many entries lead up to it. */
  markSave(): number {
    this.advancedSinceSave = false;
    return this.entries.length;
  }

  /** What has been said since `resume` is only of the load, and is not worth keeping unless play goes on. */
  noteLoaded(): void {
    this.loaded = this.entries.length;
  }

  /** Merely looking into an old save makes no new playthrough. */
  needsAutosave(): boolean {
    const kept = Math.max(this.stored, this.loaded);
    return this.unsaved || (this.id !== null && kept < this.entries.length);
  }

  /** Stores the first `count` entries, and gives the id under which they are kept. */
  async storeHistory(count: number): Promise<Result<string>> {
    const id = (this.id ??= this.newId());
    const appended = await this.store.appendHistory(
      id,
      this.stored,
      this.entries.slice(this.stored, count).map(withoutTutorial),
    );
    if (!appended.ok) {
      return appended;
    }
    if (!appended.value) {
      this.id = null;
      this.stored = 0;
      return this.storeHistory(count);
    }
    this.stored = count;
    return { ok: true, value: id };
  }
}
