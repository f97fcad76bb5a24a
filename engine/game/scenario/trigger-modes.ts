import type { Trigger } from "../../rules/schema.ts";
import { censusConditions } from "../../settlement/vocabulary.ts";

export type TriggerMode = "story" | "scenario" | "both";

/** The conditions that would be asked every second of a player who is not there. */
const storyConditions = ["inRoom", "playerIn", "present", "chance"];

/** Whether conditions, at any depth, have one of these names. */
export function mentions(part: unknown, names: readonly string[]): boolean {
  return (
    typeof part === "object" &&
    part !== null &&
    Object.entries(part).some(
      ([key, inner]) => names.includes(key) || mentions(inner, names),
    )
  );
}

/** Whether conditions, at any depth, ask what a settlement has. */
export function asksOfSettlement(conditions: unknown): boolean {
  return mentions(conditions, censusConditions);
}

/** Where a trigger runs, in a pack that has a story. Elsewhere it sleeps, and its delay stands still. */
export function modeOf({
  when,
  delay = 0,
  everyTurn = false,
}: Trigger): TriggerMode {
  if (mentions(when, ["inScenario"])) {
    return "both";
  }
  if (asksOfSettlement(when)) {
    return "scenario";
  }
  return delay > 0 || everyTurn || mentions(when, storyConditions)
    ? "story"
    : "both";
}
