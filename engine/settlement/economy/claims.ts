import { none } from "../columns.ts";
import type { Settlement } from "../settlement.ts";

/**
 * What a unit has spoken for: a spot to stand on, goods to fetch and room to
 * put them, a place at a deposit, a site or a workplace. The totals on tiles
 * and buildings are only ever the sum of the units' claims, so they are not
 * saved, and nothing stays reserved for someone who has been called away.
 */
const claimNames = [
  "spot",
  "from",
  "to",
  "resource",
  "quantity",
  "deposit",
  "site",
  "workplace",
  "orderedTile",
] as const;

export type Claims = Partial<Record<(typeof claimNames)[number], number>>;

/** Adds a unit's claims to the totals, or with -1 takes them out. */
export function tally(
  { units, buildings, land }: Settlement,
  unit: number,
  sign: 1 | -1,
): void {
  const {
    spot,
    from,
    to,
    resource,
    quantity,
    deposit,
    site,
    workplace,
    orderedTile,
    seat,
  } = units.columns;
  land.standing.add(spot.get(unit), sign);
  land.gatherers.add(deposit.get(unit), sign);
  buildings.outgoing.add(
    from.get(unit),
    resource.get(unit),
    sign * quantity.get(unit),
  );
  buildings.incoming.add(
    to.get(unit),
    resource.get(unit),
    sign * quantity.get(unit),
  );
  buildings.builders.add(site.get(unit), sign);
  buildings.staff.add(workplace.get(unit), sign);
  if (
    workplace.get(unit) === none &&
    orderedTile.get(unit) === none &&
    units.isWorker(unit)
  ) {
    units.freeWorkers.add(seat.get(unit), sign);
  }
}

export function claim(
  settlement: Settlement,
  unit: number,
  claims: Claims,
): void {
  tally(settlement, unit, -1);
  for (const name of claimNames) {
    const value = claims[name];
    if (value !== undefined) {
      settlement.units.columns[name].set(unit, value);
    }
  }
  tally(settlement, unit, 1);
}

/** The claims of a unit between two jobs. */
export const noJob: Claims = {
  from: none,
  to: none,
  resource: none,
  quantity: 0,
  deposit: none,
  site: none,
};
