import { Type } from "typebox";
import { Count } from "./fields.ts";

export const bounds = {
  atLeast: Type.Optional(Count("The lowest value that will do.")),
  atMost: Type.Optional(Count("The highest value that will do.")),
};

export interface Bounds {
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** With neither bound, any value from 1 up will do. */
export function isWithin(value: number, { atLeast, atMost }: Bounds): boolean {
  return (
    value >= (atLeast ?? (atMost === undefined ? 1 : -Infinity)) &&
    value <= (atMost ?? Infinity)
  );
}

/** From this value up, the answer of `isWithin` stays the same. */
export function ceilingOf({ atLeast = 1, atMost }: Bounds): number {
  return atMost === undefined ? atLeast : atMost + 1;
}
