import type { Cell, Knowledge, Question } from "./cell.ts";

/** A place in a program that is being learnt. It stays empty if no value has led there. */
export interface Slot {
  next?: Fork | Leaf | Slot;
}

export interface Fork {
  readonly cell: Cell;
  readonly question: Question;
  readonly byAnswer: Map<unknown, Slot>;
  /** What was known of the cell, which rules some of its values out. */
  readonly known: Knowledge | undefined;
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

/** The answers that lead to a slot, the latest first. An entry with a junction is a question still being worked out. */
export interface Trail {
  readonly answer?: unknown;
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
