import { none } from "../columns.ts";
import type { Area } from "../geometry.ts";
import type { Goods } from "../kinds.ts";
import type { Settlement } from "../settlement.ts";

/** What lies in a seat's stores. With `spare`, only what has not been promised to a worker. */
export function stockOf(
  { buildings, kinds }: Settlement,
  seat: number,
  only?: "spare",
): number[] {
  const { stores } = buildings.estateOf(seat);
  return kinds.resources.all.map((_, resource) =>
    stores.reduce(
      (sum, store) =>
        sum +
        (only
          ? buildings.spare(store, resource)
          : buildings.stock.get(store, resource)),
      0,
    ),
  );
}

export function capacityOf({ buildings }: Settlement, seat: number): number {
  return buildings
    .estateOf(seat)
    .stores.reduce((sum, store) => sum + buildings.kindOf(store).stores, 0);
}

/** How much more a building can take in, counting what is on its way. */
export function roomAt(
  { buildings }: Settlement,
  building: number,
  resource: number,
): number {
  const { stores, buffer } = buildings.kindOf(building);
  return (
    (stores > 0 ? stores : buffer) - buildings.expected(building, resource)
  );
}

/** What is still needed of each resource, given what there is. */
export function shortfall(cost: Goods, available: Goods): number[] {
  return cost.map((amount, resource) =>
    Math.max(0, amount - (available[resource] ?? 0)),
  );
}

export function isNothing(goods: Goods): boolean {
  return goods.every((amount) => amount === 0);
}

/** Of the buildings that pass the test and that the unit can reach, the nearest to it or to an area. */
export function nearestOf(
  settlement: Settlement,
  unit: number,
  candidates: readonly number[],
  passes: (building: number) => boolean = () => true,
  near?: Area,
): number {
  const { buildings, land, units } = settlement;
  const tile = near
    ? land.tileAt(near.x, near.y)
    : units.columns.tile.get(unit);
  let [best, least] = [none, Infinity];
  for (const building of candidates) {
    if (passes(building)) {
      const area = buildings.areaOf(building);
      const remoteness = land.remoteness(area, tile);
      if (
        remoteness < least &&
        land.isReached(area, settlement.regionOf(unit))
      ) {
        [best, least] = [building, remoteness];
      }
    }
  }
  return best;
}

/** Takes what a seat's stores can spare of an amount, and returns how much that was. */
export function takeFromStores(
  { buildings }: Settlement,
  seat: number,
  resource: number,
  amount: number,
): number {
  let owed = amount;
  for (const store of buildings.estateOf(seat).stores) {
    const taken = Math.min(owed, buildings.spare(store, resource));
    buildings.stock.add(store, resource, -taken);
    owed -= taken;
  }
  return amount - owed;
}

/** What does not fit is heaped on the first store. Returns how much went in, which is nothing only if there is no store. */
export function putIntoStores(
  settlement: Settlement,
  seat: number,
  resource: number,
  amount: number,
): number {
  const { stores } = settlement.buildings.estateOf(seat);
  let left = amount;
  for (const store of stores.toReversed()) {
    const put =
      store === stores[0]
        ? left
        : Math.min(left, Math.max(0, roomAt(settlement, store, resource)));
    settlement.buildings.stock.add(store, resource, put);
    left -= put;
  }
  return amount - left;
}

/** Uses up a cost from the stores. What they cannot spare is left unpaid. */
export function pay(settlement: Settlement, seat: number, cost: Goods): void {
  for (const [resource, amount] of cost.entries()) {
    settlement.spent.add(
      resource,
      takeFromStores(settlement, seat, resource, amount),
    );
  }
}

/** A cost that was paid for a building's work lies at that building again. */
export function refund(
  { buildings, spent }: Settlement,
  building: number,
  cost: Goods,
): void {
  for (const [resource, amount] of cost.entries()) {
    buildings.stock.add(building, resource, amount);
    spent.add(resource, -amount);
  }
}

/** Puts goods from nowhere into the stores. */
export function grant(
  settlement: Settlement,
  seat: number,
  goods: Goods,
): void {
  for (const [resource, amount] of goods.entries()) {
    settlement.made.add(
      resource,
      putIntoStores(settlement, seat, resource, amount),
    );
  }
}
