import type { Pack } from "../../pack/schema.ts";
import type { Effect } from "../../rules/fields.ts";

/** Keys whose values are read by the player, and by no rule. */
const textKeys = new Set([
  "name",
  "aliases",
  "description",
  "darkDescription",
  "listing",
  "text",
  "say",
  "blocked",
  "title",
  "welcome",
  "objective",
  "tutorial",
  "messages",
  "maps",
  "layout",
]);

/** Shows `visit` each key and value in the pack's rules, at every depth. */
export function eachRuleEntry(
  pack: Partial<Pack>,
  visit: (key: string, value: unknown) => void,
): void {
  const walk = (part: unknown, isExits: boolean): void => {
    if (typeof part === "object" && part !== null) {
      for (const [key, value] of Object.entries(part)) {
        if (isExits || !textKeys.has(key)) {
          visit(key, value);
          walk(value, key === "exits");
        }
      }
    }
  };
  walk(pack, false);
}

/** Whether effects do more than talk. */
export function changesState(effects: readonly Effect[] = []): boolean {
  return effects.some((effect) => !("say" in effect));
}
