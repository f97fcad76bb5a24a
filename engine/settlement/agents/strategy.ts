import { Type, type Static } from "typebox";
import { Id, Mapping, Words } from "../../rules/fields.ts";

/** A node of a strategy's tree. It has one key: one of these, or a leaf's name. */
export interface Plan {
  readonly steps?: readonly Plan[];
  readonly first?: readonly Plan[];
  readonly all?: readonly Plan[];
  readonly not?: Plan;
  readonly use?: string;
  readonly [leaf: string]: unknown;
}

export const Plan = Type.Unsafe<Plan>({
  $ref: "plan",
  description: "Run from the top every two seconds.",
});

export const Strategy = Mapping({
  id: Id("Names it for seats, and for `use`.", "strategy"),
  name: Type.Optional(
    Words(
      "What the skirmish screen calls it. One without a name is not offered there.",
    ),
  ),
  tree: Plan,
});
export type Strategy = Static<typeof Strategy>;

/** The `strategy` of a seat that gives no orders. */
export const noStrategy = "none";

/** That of a seat which names none: the middle one of those with a name. */
export function usualStrategy(
  strategies: readonly Strategy[],
): Strategy | undefined {
  const named = strategies.filter(({ name }) => name !== undefined);
  return named[named.length >> 1];
}
