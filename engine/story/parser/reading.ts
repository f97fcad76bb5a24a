import type { Act } from "../actions/verb.ts";
import type { Thing } from "../world/things.ts";
import type { Slot } from "./patterns.ts";
import type { Ambiguity, Failure, Found } from "./resolution.ts";

/** How much sense a reading makes. */
export const sense = {
  /** It names a room that has not been visited. */
  unknown: -1,
  unsuited: 0,
  /** It fits, but so would any words. */
  loose: 0.5,
  possible: 1,
  suited: 2,
  /** Settles a tie, without lifting a reading to the next step. */
  nudge: 0.125,
};

/** One command, understood. `verb` is an action, a verb of the pack, or a `CommandName`. */
export interface Reading extends Omit<Act, "object"> {
  readonly kind: "read";
  readonly objects: readonly Thing[];
  /** The objects were named as a group, so each answer says which it is about. */
  readonly group?: boolean;
  readonly located?: Found<Thing>["located"];
  /** The id of a room or quest. */
  readonly target?: string;
  /** Something that the player did not name, or not by its name. */
  readonly assumed?: Thing;
  /** The reading is an action although its verb is also a command's, as in `load gun`. */
  readonly isAction: boolean;
  /** How much sense it makes, for choosing among readings. */
  readonly sense: number;
}

/** A command that stops before one of its objects. */
export interface Gap {
  readonly kind: "gap";
  readonly verb: string;
  readonly slot: Slot;
  /** The words that would lead up to the answer. */
  readonly lead: readonly string[];
  readonly wantsPerson: boolean;
}

export type Interpretation = Reading | Gap | Ambiguity | Failure;

export function actsOf({
  verb,
  objects,
  second,
  preposition,
  direction,
  words,
  actor,
}: Reading): Act[] {
  const actOn = (object?: Thing): Act => ({
    verb,
    object,
    second,
    preposition,
    direction,
    words,
    actor,
  });
  return objects.length === 0 ? [actOn()] : objects.map(actOn);
}

/** It has every key, since a copy that only changes keys is many times quicker than one that adds them. */
export function blankReading(
  verb: string,
  isAction: boolean,
  own: number,
  preposition?: string,
): Reading {
  return {
    kind: "read",
    verb,
    isAction,
    sense: own,
    preposition,
    objects: [],
    second: undefined,
    direction: undefined,
    words: undefined,
    actor: undefined,
    group: undefined,
    located: undefined,
    target: undefined,
    assumed: undefined,
  };
}
