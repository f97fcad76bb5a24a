import { player } from "../../story/schema.ts";
import type { Check } from "./check.ts";

export const checkPlaces: Check = ({ rooms, items, npcs }, findings) => {
  for (const exit of rooms.flatMap((room) =>
    Object.values(room.exits ?? {}).flat(),
  )) {
    if (
      (exit.to ?? exit.blocked ?? exit.say ?? exit.do ?? exit.description) ===
      undefined
    ) {
      findings.error(
        findings.spotOf(exit),
        'This exit leads nowhere. Give it "to", or "blocked" with the reason.',
      );
    }
  }
  const holders = new Set([
    player,
    ...items.map(({ id }) => id),
    ...npcs.map(({ id }) => id),
  ]);
  for (const item of items) {
    const { location = [] } = item;
    if (location.length > 1 && location.some((place) => holders.has(place))) {
      findings.error(
        findings.spotOf(item, "location"),
        "Only rooms can share an item. Give one place, or several rooms.",
      );
    }
    if (item.open && item.locked) {
      findings.error(
        findings.spotOf(item, "locked"),
        `The item "${item.id}" cannot start both open and locked. Remove one of the two.`,
      );
    }
  }
};
