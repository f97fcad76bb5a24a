import { none } from "./columns.ts";
import type { Area } from "./geometry.ts";
import type { Land } from "./land.ts";
import type { Settlement } from "./settlement.ts";

/** A pocket smaller than this, in tiles, is no place to put a unit if there is another. */
const roomy = 40;

/** The open tiles around one, the nearest by walking first, for as long as they are asked for. */
function* flood(land: Land, start: number): Generator<number> {
  const reached = new Set([start]);
  for (const tile of reached) {
    yield tile;
    const [x, y] = [land.xOf(tile), land.yOf(tile)];
    for (const next of [
      land.tileAt(x, y + 1),
      land.tileAt(x + 1, y),
      land.tileAt(x - 1, y),
      land.tileAt(x, y - 1),
    ]) {
      if (next !== none && land.navigation.isOpen(next)) {
        reached.add(next);
      }
    }
  }
}

/** Up to so many tiles near an open one, on which `isTaken` finds nobody. The search is bounded, so there may be fewer. */
export function freeSpots(
  land: Land,
  start: number,
  count: number,
  isTaken = (tile: number): boolean => land.standing.get(tile) > 0,
): number[] {
  const spots: number[] = [];
  let patience = 400 + 4 * count;
  for (const tile of flood(land, start)) {
    if (!isTaken(tile)) {
      spots.push(tile);
    }
    if (spots.length === count || --patience === 0) {
      break;
    }
  }
  return spots;
}

/** Of some tiles, the one that scores lowest; the first of equals. */
export function lowest(
  tiles: readonly number[],
  score: (tile: number) => number,
): number {
  let [best, least] = [none, Infinity];
  for (const tile of tiles) {
    const value = score(tile);
    if (value < least) {
      [best, least] = [tile, value];
    }
  }
  return best;
}

/** More than any remoteness, so that it counts first. */
export const crowding = 2 ** 24;

/**
 * An open tile as near to an area as there is one, at most `reach` steps out:
 * not in a pocket, with few others on it, and close to `toward`.
 */
export function openTileBy(
  land: Land,
  area: Area,
  toward: number,
  reach = Math.max(land.width, land.height),
): number {
  for (let distance = 1; distance <= reach; distance++) {
    const open = land
      .ringAround(area, distance)
      .filter((tile) => land.navigation.isOpen(tile));
    const sizes = new Map<number, number>();
    const crampedness = (tile: number): number => {
      const region = land.navigation.region(tile);
      sizes.set(
        region,
        sizes.get(region) ?? freeSpots(land, tile, roomy, () => false).length,
      );
      return roomy - (sizes.get(region) ?? 0);
    };
    if (open.length > 0) {
      return lowest(
        open,
        (tile) =>
          (crampedness(tile) * 2 ** 16 + land.standing.get(tile)) * crowding +
          land.remoteness(land.areaOf(toward), tile),
      );
    }
  }
  return none;
}

/** How far from a blocked tile a unit may stop and still count as there. */
const nearEnough = 6;

/** The tile itself if the unit can walk there, or else the nearest by it that is not walled off from it. */
export function reachableBy(
  settlement: Settlement,
  unit: number,
  tile: number,
): number {
  const { land, buildings, units } = settlement;
  const navigation = settlement.navigationOf(unit);
  const region = navigation.region(units.columns.next.get(unit));
  if (navigation.isOpen(tile)) {
    return navigation.region(tile) === region ? tile : none;
  }
  const building = land.covered.get(tile);
  const area =
    building === none ? land.areaOf(tile) : buildings.areaOf(building);
  for (let distance = 1; distance <= nearEnough; distance++) {
    const open = land
      .ringAround(area, distance)
      .filter((one) => navigation.isOpen(one));
    if (open.length > 0) {
      const own = open.filter((one) => navigation.region(one) === region);
      return lowest(
        own,
        (one) =>
          land.standing.get(one) * crowding +
          land.remoteness(land.areaOf(tile), one),
      );
    }
  }
  return none;
}
