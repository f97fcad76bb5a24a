import type { HistoryEntry } from "../reply.ts";
import type { Result } from "../../rules/result.ts";
import type { FoundEnding, Save } from "./save-format.ts";
import type { Slot, SlotCard } from "./slot.ts";

/** Where one game's saves are kept. No method rejects. */
export interface SaveStore {
  /** Newest first, including those that cannot be read. */
  list(): Promise<readonly SlotCard[]>;
  /** Null if there is no such slot. */
  read(id: string): Promise<Slot | null>;
  write(id: string, save: Save): Promise<Result>;
  /** As much of a playthrough's history as can be read, from its start. */
  readHistory(playthrough: string): Promise<readonly HistoryEntry[]>;
  /**
   * Adds to a history that holds exactly `after` entries. If it holds anything
   * else, as when another process has played on, nothing is added and the value is false.
   */
  appendHistory(
    playthrough: string,
    after: number,
    entries: readonly HistoryEntry[],
  ): Promise<Result<boolean>>;
  /** Those of all playthroughs, in the order in which they were found. */
  endingsFound(): Promise<readonly FoundEnding[]>;
  addEnding(ending: FoundEnding): Promise<Result>;
}
