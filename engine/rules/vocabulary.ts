import type { Static, TSchema } from "typebox";

/**
 * One kind of condition. Its schema is also its entry in the docs, and its
 * references declare what it reads.
 */
export interface ConditionKind<World, Argument = unknown> {
  readonly schema: TSchema;
  holds(world: World, argument: Argument): boolean;
}

/** One kind of effect. The references in its schema declare what it writes. */
export interface EffectKind<World, Argument = unknown> {
  readonly schema: TSchema;
  apply(world: World, argument: Argument): void;
}

/** The conditions and effects that one feature owns, by the key that authors write. */
export interface Vocabulary<World> {
  readonly conditions: Readonly<Record<string, ConditionKind<World>>>;
  readonly effects: Readonly<Record<string, EffectKind<World>>>;
}

/** Builders that type an entry's argument from its schema. */
export function entriesFor<World>(): {
  condition: <Schema extends TSchema>(
    schema: Schema,
    holds: (world: World, argument: Static<Schema>) => boolean,
  ) => ConditionKind<World, Static<Schema>>;
  effect: <Schema extends TSchema>(
    schema: Schema,
    apply: (world: World, argument: Static<Schema>) => void,
  ) => EffectKind<World, Static<Schema>>;
} {
  return {
    condition: (schema, holds) => ({ schema, holds }),
    effect: (schema, apply) => ({ schema, apply }),
  };
}
