import { none } from "../columns.ts";
import type { Settlement } from "../settlement.ts";
import { reasons } from "../units.ts";

export const mostBuilders = 3;

/** Whether it will look for another job by itself. One who gathers by order will not, nor one with a load that no store takes. */
function isForHire({ units }: Settlement, unit: number, seat: number): boolean {
  const { columns } = units;
  const reason = columns.reason.get(unit);
  return (
    columns.seat.get(unit) === seat &&
    units.exists(unit) &&
    units.isWorker(unit) &&
    columns.orderedTile.get(unit) === none &&
    (columns.carried.get(unit) === 0 ||
      (reason !== reasons.storesFull && reason !== reasons.cutOff))
  );
}

/** Whether any of a seat's workers will come to a site in time, if need be from a workplace. */
export function hasBuilders(settlement: Settlement, seat: number): boolean {
  for (let unit = 0; unit < settlement.units.count; unit++) {
    if (isForHire(settlement, unit, seat)) {
      return true;
    }
  }
  return false;
}

/** Whether staff in a region should help to build: there is not a free worker for each site, up to a full crew. */
export function isShortHanded(
  settlement: Settlement,
  seat: number,
  region: number,
): boolean {
  const { units, buildings } = settlement;
  let wanted = Math.min(mostBuilders, buildings.estateOf(seat).sites.length);
  if (units.freeWorkers.get(seat) < Math.max(1, wanted)) {
    return true;
  }
  for (let unit = 0; wanted > 0 && unit < units.count; unit++) {
    if (
      units.columns.workplace.get(unit) === none &&
      isForHire(settlement, unit, seat) &&
      settlement.regionOf(unit) === region
    ) {
      wanted--;
    }
  }
  return wanted > 0;
}
