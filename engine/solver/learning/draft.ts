import type { Cell } from "./cell.ts";
import type { Fork } from "./fork.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Way } from "./split.ts";

/** A place in a program that is being learnt. It stays empty if no value has led there. */
export interface Slot {
  next?: Fork | Leaf | Slot;
}

export interface Write {
  readonly cell: Cell;
  readonly position: number;
  /** For telling whom it wakes: what was known before, and the value as the rule gave it. */
  readonly before: Knowledge | undefined;
  readonly value: unknown;
}

export interface Leaf {
  /** Null if the command cannot be given. */
  readonly writes: readonly Write[] | null;
}

/** Where the ways through a question that changes nothing meet again, by its answer. */
export type Junction = Map<unknown, Slot>;

/** The answers that lead to a slot, the latest first. Each entry has one of the three optional keys. */
export interface Trail {
  /** Taken at a fork. */
  readonly way?: Way;
  /** To a question that changes nothing. */
  readonly answer?: unknown;
  /** Of such a question, while it is still being worked out. */
  readonly junction?: Junction;
  readonly earlier: Trail | undefined;
}

/** One part of a turn. */
export interface Lesson {
  readonly root: Slot;
  /** Runs it on the engine, and returns false if the command cannot be given. */
  readonly run: () => boolean;
  /** Writes wake the watchers that were known before this round; with 0, none. */
  readonly round: number;
  /** What to call it if it proves too large. */
  readonly name: () => string;
  /** How often it has been run. */
  runs: number;
  isDropped: boolean;
}

export interface Task {
  readonly lesson: Lesson;
  readonly slot: Slot;
  readonly trail: Trail | undefined;
}
