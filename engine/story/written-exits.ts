import type { Exit, Room } from "./schema.ts";

/** A room's alternatives by the id of their direction: `n` and `north` are one exit. */
export function writtenExits(
  room: Room,
  directionOf: (word: string) => string,
): Map<string, readonly Exit[]> {
  const exits = new Map<string, readonly Exit[]>();
  for (const [word, alternatives] of Object.entries(room.exits ?? {})) {
    const direction = directionOf(word);
    exits.set(
      direction,
      exits.get(direction)?.concat(alternatives) ?? alternatives,
    );
  }
  return exits;
}
