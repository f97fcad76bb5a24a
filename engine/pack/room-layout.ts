import { layOutRooms } from "../story/map/layout.ts";
import { DirectionPhrases } from "../story/parser/direction-phrases.ts";
import type { MapPosition } from "../story/view.ts";
import { writtenExits } from "../story/written-exits.ts";
import type { Sections } from "./schema.ts";

/** The whole pack is laid out at once, so that no room moves as more are found. */
export function layoutOf({
  game: { start = "" },
  rooms,
  messages,
}: Sections): MapPosition[] {
  const { directionOf } = new DirectionPhrases(messages.directions);
  const linked = rooms.map((room) => {
    const exits: { direction: string; to: string }[] = [];
    for (const [direction, alternatives] of writtenExits(room, directionOf)) {
      for (const { to } of alternatives) {
        if (to !== undefined) {
          exits.push({ direction, to });
        }
      }
    }
    return { id: room.id, exits };
  });
  const positions = layOutRooms(linked, start);
  return rooms.flatMap(({ id }) => positions.get(id) ?? []);
}
