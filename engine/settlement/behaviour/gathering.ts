import { none } from "../columns.ts";
import { claim } from "../economy/claims.ts";
import { nearestOf, roomAt } from "../economy/stores.ts";
import type { Area } from "../geometry.ts";
import { ticksOf } from "../kinds.ts";
import { dismiss } from "../people.ts";
import { fullLoadOf } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { reasons } from "../units.ts";

/** How far from where they were sent workers look for another deposit. */
const handRange = 12;
/** How long a building with nothing in range goes without staff before someone looks again. */
const barrenTicks = ticksOf(30);

/** The deposits of some kinds within a range of an area's middle, the nearest first. */
function depositsNear(
  { land }: Settlement,
  area: Area,
  range: number,
  isWanted: (kind: number) => boolean,
): number[] {
  return land
    .circle(area, range)
    .filter(
      (tile) => land.depositAt(tile) !== none && isWanted(land.depositAt(tile)),
    )
    .sort(
      (first, second) =>
        land.remoteness(area, first) - land.remoteness(area, second) ||
        first - second,
    );
}

function depositsFor(settlement: Settlement, unit: number): number[] {
  const { units, buildings, land, kinds } = settlement;
  const { workplace, orderedTile, orderedResource } = units.columns;
  if (workplace.get(unit) !== none) {
    const { range, gathers } = buildings.kindOf(workplace.get(unit));
    return depositsNear(
      settlement,
      buildings.areaOf(workplace.get(unit)),
      range,
      (kind) => gathers.includes(kind),
    );
  }
  return depositsNear(
    settlement,
    land.areaOf(orderedTile.get(unit)),
    handRange,
    (kind) => {
      const { resource, written } = kinds.deposits.at(kind);
      return resource === orderedResource.get(unit) && !written.needsBuilding;
    },
  );
}

/** The room for the load is claimed before anything is gathered, so that nobody is left holding one. */
export function findDeposit(
  settlement: Settlement,
  unit: number,
  seat: number,
): boolean {
  const { units, buildings, land, kinds } = settlement;
  const workplace = units.columns.workplace.get(unit);
  if (
    workplace === none
      ? units.columns.orderedTile.get(unit) === none
      : buildings.kindOf(workplace).gathers.length === 0
  ) {
    return false;
  }
  const homes =
    workplace === none ? buildings.estateOf(seat).stores : [workplace];
  const lacksRoom = new Set<number>();
  let reason: number | undefined;
  for (const deposit of depositsFor(settlement, unit)) {
    const { resource, workers } = kinds.deposits.at(land.depositAt(deposit));
    if (
      lacksRoom.has(resource) ||
      !land.isReached(land.areaOf(deposit), settlement.regionOf(unit))
    ) {
      continue;
    }
    const isCrowded = land.gatherers.get(deposit) >= workers;
    const to = isCrowded
      ? none
      : nearestOf(
          settlement,
          unit,
          homes,
          (home) => roomAt(settlement, home, resource) > 0,
          land.areaOf(deposit),
        );
    if (to !== none) {
      const quantity = Math.min(
        fullLoadOf(settlement, unit),
        roomAt(settlement, to, resource),
      );
      claim(settlement, unit, { deposit, to, resource, quantity });
      buildings.columns.barrenUntil.set(workplace, 0);
      return true;
    }
    reason = isCrowded ? (reason ?? reasons.crowded) : reasons.storesFull;
    if (!isCrowded) {
      lacksRoom.add(resource);
    }
  }
  if (reason !== undefined && nearestOf(settlement, unit, homes) !== none) {
    units.columns.reason.set(unit, reason);
  } else if (workplace === none || !buildings.kindOf(workplace).recipe) {
    buildings.columns.barrenUntil.set(workplace, settlement.tick + barrenTicks);
    dismiss(settlement, unit);
  }
  return false;
}
