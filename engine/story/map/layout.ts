import type { MapPosition } from "../view.ts";
import { connect, type LayoutRoom } from "./layout/graph.ts";
import { placeWings } from "./layout/placement.ts";
import { Spanner } from "./layout/spanner.ts";
import { stretchWings } from "./layout/stretch.ts";
import { findWings } from "./layout/wings.ts";

/**
 * Gives every room a cell of its own, with `start` at the origin.
 *
 * Stairs decide the floors. On a floor, rooms joined by compass exits form a
 * wing, whose corridors are stretched until its loops close and nothing
 * overlaps. Each wing is then set down whole beside the room that leads to it.
 */
export function layOutRooms(
  rooms: readonly LayoutRoom[],
  start: string,
): Map<string, MapPosition> {
  const places = connect(rooms, start);

  const floors = new Spanner(places.length, (way) => way.rank);
  for (const root of places) {
    floors.span(root, (way) => {
      way.to.floor = way.from.floor + way.climb;
    });
  }

  const wings = findWings(places);
  stretchWings(wings, places.length);
  placeWings(wings, places.length);

  const positions = new Map<string, MapPosition>();
  for (const { id, x, y, floor } of places) {
    positions.set(id, { x, y, floor });
  }
  return positions;
}
