import type { IdKind } from "../rules/fields.ts";

/** The events that a settlement sends, and what follows the colon in each. */
export const settlementEvents: Readonly<Record<string, readonly IdKind[]>> = {
  built: ["building"],
  repaired: ["building"],
  delivered: ["resource"],
  destroyed: ["unit", "building"],
  lost: ["unit", "building"],
  trained: ["unit"],
  researched: ["technology"],
  traded: ["resource"],
};

export function isSettlementEvent(event: string): boolean {
  return Object.keys(settlementEvents).some((name) =>
    event.startsWith(`${name}:`),
  );
}
