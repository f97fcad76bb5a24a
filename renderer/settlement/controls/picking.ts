import {
  contains,
  tileAt,
  type Area,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import { column } from "../town/crowd.ts";
import type { Town } from "../town/town.svelte.ts";

/** How near to a unit's middle a click must be, in tiles. */
const reach = 0.5;
/** How far above its tile a thing can be clicked. The middle of the tile above stays the ground's. */
const overhang = 0.4;

/** The row of the unit that is drawn at a place. */
export function unitAt(town: Town, world: Point): number | undefined {
  const { crowd } = town;
  const progress = town.progress(performance.now());
  let nearest: number | undefined;
  let least = reach;
  for (let row = 0; row < crowd.count; row += 1) {
    // A figure is taller than it is wide.
    const distance = Math.hypot(
      (crowd.x(row, progress) - world.x) * 1.2,
      (crowd.y(row, progress) - world.y) * 0.9,
    );
    if (distance < least) {
      least = distance;
      nearest = row;
    }
  }
  return nearest;
}

/** The ids of the player's units in an area, of one kind if that is given. */
export function ownUnitsIn(town: Town, area: Area, kind?: number): number[] {
  const { crowd, setting } = town;
  const ids = [];
  for (let row = 0; row < crowd.count; row += 1) {
    if (
      crowd.get(row, column.seat) === setting.seat &&
      (kind === undefined || crowd.get(row, column.kind) === kind) &&
      contains(area, { x: crowd.x(row, 1), y: crowd.y(row, 1) })
    ) {
      ids.push(crowd.get(row, column.id));
    }
  }
  return ids;
}

/** The tile that a click means. A treetop, or the ridge of a roof, belongs to the tile below. */
export function tileMeant(town: Town, world: Point): Point {
  const tile = tileAt(world);
  const below = { x: tile.x, y: tile.y + 1 };
  const holds = (place: Point): boolean =>
    town.depositAt(place) >= 0 || town.buildingAt(place) !== undefined;
  return below.y - world.y < overhang && !holds(tile) && holds(below)
    ? below
    : tile;
}
