import type { HistoryEntry } from "../reply.ts";
import { done, type Result } from "../../rules/result.ts";
import type { FoundEnding, Save } from "./save-format.ts";
import type { SaveStore } from "./save-store.ts";
import { cardOf, newestFirst, type Slot, type SlotCard } from "./slot.ts";

/** Saves that last as long as the process, for scripts that must leave nothing behind. */
export class MemorySaveStore implements SaveStore {
  private readonly slots = new Map<string, Slot>();
  private readonly histories = new Map<string, readonly HistoryEntry[]>();
  private readonly endings = new Map<string, FoundEnding>();

  list(): Promise<SlotCard[]> {
    return Promise.resolve(
      [...this.slots.values()].map(cardOf).sort(newestFirst),
    );
  }

  read(id: string): Promise<Slot | null> {
    return Promise.resolve(this.slots.get(id) ?? null);
  }

  write(id: string, save: Save): Promise<Result> {
    this.slots.set(id, { id, save, savedAt: save.savedAt, problem: null });
    return Promise.resolve(done);
  }

  readHistory(playthrough: string): Promise<readonly HistoryEntry[]> {
    return Promise.resolve(this.histories.get(playthrough) ?? []);
  }

  appendHistory(
    playthrough: string,
    after: number,
    entries: readonly HistoryEntry[],
  ): Promise<Result<boolean>> {
    const history = this.histories.get(playthrough) ?? [];
    const follows = history.length === after;
    if (follows) {
      this.histories.set(playthrough, history.concat(entries));
    }
    return Promise.resolve({ ok: true, value: follows });
  }

  endingsFound(): Promise<FoundEnding[]> {
    return Promise.resolve([...this.endings.values()]);
  }

  addEnding(ending: FoundEnding): Promise<Result> {
    this.endings.set(ending.id, ending);
    return Promise.resolve(done);
  }
}
