import type { Chance } from "./chance.ts";

/** What a rule makes of a value. The same `look` and `argument` must give the same answer. */
export type Look<Value, Answer, Argument> = (
  value: Value,
  argument: Argument,
) => Answer;

/** Stands in for the values of one table. */
export interface SupposedTable<Value> {
  get(id: string): Value;
  is(id: string, value: Value): boolean;
  ask<Answer, Argument>(
    id: string,
    look: Look<Value, Answer, Argument>,
    argument: Argument,
  ): Answer;
  set(id: string, value: Value): void;
  /** See `Table.count`. */
  count<Member>(
    members: readonly Member[],
    counts: (member: Member) => boolean,
    enough: number,
  ): number;
}

/**
 * Stands in for the whole state while the solver learns what the rules do: it
 * decides each value only when a rule reads it. So a rule should read no more
 * than its result depends on, and text, on which nothing depends, is left out.
 */
export interface Supposition {
  mark(): number;
  rollBack(mark: number): void;
  /** See `State.which`. */
  apart(question: () => unknown): unknown;
  isLucky(chance: Chance): boolean;
}
