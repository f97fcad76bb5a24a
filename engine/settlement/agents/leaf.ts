import { Type, type Static, type TSchema } from "typebox";
import type { Council } from "./council.ts";

/** A test or a task of a strategy. Its schema is also its entry in the docs. A task succeeds if it gives an order. */
export interface Leaf<Argument = unknown> {
  readonly schema: TSchema;
  run(council: Council, argument: Argument): boolean;
}

/** Types a leaf's argument from its schema. */
export function leaf<Schema extends TSchema>(
  schema: Schema,
  run: (council: Council, argument: Static<Schema>) => boolean,
): Leaf<Static<Schema>> {
  return { schema, run };
}

export function Whole(
  description: string,
  minimum = 0,
  maximum = 100_000,
): Type.TInteger {
  return Type.Integer({ description, minimum, maximum });
}
