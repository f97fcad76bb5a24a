export const questStates = [
  "open",
  "active",
  "ready",
  "failed",
  "done",
] as const;
export type QuestState = (typeof questStates)[number];

/** What a player can do to a quest. */
export const questMoves = [
  "accept",
  "track",
  "handIn",
  "abandon",
  "retry",
] as const;
export type QuestMove = (typeof questMoves)[number];

export interface ObjectiveView {
  readonly text: string;
  readonly count: number;
  /** 1 for an objective that watches the world. */
  readonly target: number;
  readonly optional: boolean;
}

export interface QuestEntry {
  readonly id: string;
  /** Its position in the pack, to sort by. */
  readonly order: number;
  readonly title: string;
  readonly description: string | null;
  /** An `open` quest is listed only once it has been offered. */
  readonly state: QuestState;
  /** Counts from 1. */
  readonly stage: number;
  readonly stages: number;
  /** Those of the current stage. */
  readonly objectives: readonly ObjectiveView[];
  /** What it waits for, such as "Hand in to the old keeper." */
  readonly note: string | null;
  /** The moves that its state allows. One may still be refused, with a reason. */
  readonly moves: readonly QuestMove[];
}

/** The quest log: whole at first, then only the entries that changed. */
export interface QuestView {
  readonly whole: boolean;
  readonly quests: readonly QuestEntry[];
  /** Ids that are no longer listed, as after an undo. */
  readonly removed: readonly string[];
  readonly tracked: string | null;
  /** How many of the log's places accepted quests take, out of `limit`. */
  readonly accepted: number;
  readonly limit: number;
}
