import { none } from "../columns.ts";
import { spanOf, type Area } from "../geometry.ts";
import type { Land } from "../land.ts";
import { unitNumber } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { crowding, lowest } from "../spots.ts";

/** The square of the distance from a tile to the nearest tile of an area. */
export function gapTo(land: Land, tile: number, area: Area): number {
  const x = land.xOf(tile);
  const y = land.yOf(tile);
  const across = Math.max(area.x - x, 0, x - (area.x + area.width - 1));
  const down = Math.max(area.y - y, 0, y - (area.y + area.height - 1));
  return across * across + down * down;
}

/** The greatest gap across which a unit can strike. */
export function reachOf(settlement: Settlement, unit: number): number {
  const { range = 0 } = settlement.units.kindOf(unit).attack ?? {};
  // No technology turns a spear into a bow.
  return spanOf(
    range > 1 ? unitNumber(settlement, unit, "range", range) : range,
  );
}

/** The tiles beside an area that a unit can walk to. */
export function sidesOf(
  settlement: Settlement,
  unit: number,
  area: Area,
): number[] {
  const navigation = settlement.navigationOf(unit);
  const region = navigation.region(settlement.units.columns.next.get(unit));
  return settlement.land
    .ringAround(area)
    .filter((tile) => navigation.region(tile) === region);
}

/** On the straight line from a tile to a unit, the first tile that the unit can walk to. */
export function approachTo(
  settlement: Settlement,
  unit: number,
  goal: number,
): number {
  const { land, units } = settlement;
  const navigation = settlement.navigationOf(unit);
  const here = units.columns.next.get(unit);
  const across = land.xOf(here) - land.xOf(goal);
  const down = land.yOf(here) - land.yOf(goal);
  const steps = Math.max(Math.abs(across), Math.abs(down));
  for (let step = 0; step < steps; step++) {
    const tile = land.tileAt(
      land.xOf(goal) + Math.trunc((across * step) / steps),
      land.yOf(goal) + Math.trunc((down * step) / steps),
    );
    if (navigation.region(tile) === navigation.region(here)) {
      return tile;
    }
  }
  return here;
}

/** Where a unit can go to strike at an area, or `none`. */
export function spotToStrike(
  settlement: Settlement,
  unit: number,
  area: Area,
): number {
  const { land, units } = settlement;
  const { next, spot } = units.columns;
  const here = land.areaOf(next.get(unit));
  const side = lowest(
    sidesOf(settlement, unit, area),
    (tile) =>
      (land.standing.get(tile) - Number(tile === spot.get(unit))) * crowding +
      land.remoteness(here, tile),
  );
  if (side !== none) {
    return side;
  }
  const nearest = approachTo(settlement, unit, land.tileAt(area.x, area.y));
  return gapTo(land, nearest, area) <= reachOf(settlement, unit)
    ? nearest
    : none;
}
