import { phases } from "../buildings.ts";
import { none } from "../columns.ts";
import type { Area } from "../geometry.ts";
import type { Settlement } from "../settlement.ts";
import { sightingOf } from "./looking.ts";
import type { Sighting } from "./sight.ts";

// Whatever tells a seat of the world asks here, and so gives away nothing under its fog.

export function seesUnit(
  { units, sight }: Settlement,
  seat: number,
  unit: number,
): boolean {
  return (
    units.exists(unit) &&
    sight.of(seat).fog.isVisible(units.columns.tile.get(unit))
  );
}

export function seesEnemy(
  settlement: Settlement,
  seat: number,
  unit: number,
): boolean {
  return (
    seesUnit(settlement, seat, unit) &&
    !settlement.areAllies(seat, settlement.units.columns.seat.get(unit))
  );
}

/** Its own team's as it is, and another's as it was last seen. */
export function knownBuilding(
  settlement: Settlement,
  seat: number,
  building: number,
): Sighting | undefined {
  const { buildings, sight } = settlement;
  return buildings.exists(building) &&
    settlement.areAllies(seat, buildings.columns.seat.get(building))
    ? sightingOf(settlement, building)
    : sight.of(seat).sightings.get(building);
}

/** Where an enemy's building or site is, if the seat believes that it is still there. */
export function enemyArea(
  { buildings, sight }: Settlement,
  seat: number,
  building: number,
): Area | undefined {
  const seen = sight.of(seat).sightings.get(building);
  return seen && seen.phase !== phases.rubble
    ? buildings.areaAs(building, seen.kind)
    : undefined;
}

/** All of those, in id order. */
export function enemyBuildings(
  settlement: Settlement,
  seat: number,
): { building: number; area: Area; seen: Sighting }[] {
  return [...settlement.sight.of(seat).sightings]
    .sort(([first], [second]) => first - second)
    .flatMap(([building, seen]) => {
      const area = enemyArea(settlement, seat, building);
      return area ? { building, area, seen } : [];
    });
}

/** The kind of deposit that a seat believes to be on a tile, or `none`. */
export function knownDeposit(
  { land, sight }: Settlement,
  seat: number,
  tile: number,
): number {
  const { fog } = sight.of(seat);
  return fog.isExplored(tile)
    ? (fog.staleDeposits.get(tile)?.[0] ?? land.depositAt(tile))
    : none;
}

export function knownAmount(
  { land, sight }: Settlement,
  seat: number,
  tile: number,
): number {
  const { fog } = sight.of(seat);
  return fog.isExplored(tile)
    ? (fog.staleDeposits.get(tile)?.[1] ?? land.depositAmounts.get(tile))
    : 0;
}

/** The deposits of some kinds that a seat knows of within a range of an area's middle, in the order of their tiles. */
export function knownDepositsNear(
  settlement: Settlement,
  seat: number,
  area: Area,
  range: number,
  kinds: readonly number[],
): number[] {
  return settlement.land
    .circle(area, range)
    .filter((tile) => kinds.includes(knownDeposit(settlement, seat, tile)));
}
