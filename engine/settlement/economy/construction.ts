import { footprint } from "../buildings.ts";
import { none } from "../columns.ts";
import { fates } from "../fates.ts";
import type { Goods } from "../kinds.ts";
import { callOff, makeWay } from "../people.ts";
import { abandonStudy } from "../research/studies.ts";
import type { Settlement } from "../settlement.ts";
import { lookFrom } from "../sight/looking.ts";
import { isNothing, shortfall, stockOf } from "./stores.ts";
import { refundTraining } from "./training.ts";

export interface Plot {
  readonly kind: number;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
}

/** A site blocks its tiles from the first moment. */
export function markSite(
  settlement: Settlement,
  seat: number,
  plot: Plot,
): number {
  const { buildings, land, kinds } = settlement;
  const { columns } = buildings;
  const id = buildings.count++;
  const area = footprint(
    kinds.buildings.at(plot.kind),
    plot.x,
    plot.y,
    plot.rotation,
  );
  for (const key of ["kind", "x", "y", "rotation"] as const) {
    columns[key].set(id, plot[key]);
  }
  columns.seat.set(id, seat);
  columns.health.set(id, buildings.kindOf(id).health);
  buildings.setPhase(id, "site");
  land.cover(area, id);
  makeWay(settlement, area);
  return id;
}

/** Call for a building that stands. */
export function openIfGate(
  { buildings, land, teams }: Settlement,
  building: number,
): void {
  if (buildings.kindOf(building).written.gate) {
    land.openGate(
      buildings.areaOf(building),
      teams[buildings.columns.seat.get(building)] ?? 0,
    );
  }
}

export function raise(settlement: Settlement, building: number): void {
  const { buildings } = settlement;
  buildings.setPhase(building, "standing");
  settlement.territory.note(building);
  openIfGate(settlement, building);
  lookFrom(settlement, building);
  if (buildings.kindOf(building).written.vital) {
    settlement.fates.set(buildings.columns.seat.get(building), fates.playing);
  }
}

/** The materials go into the walls. */
export function finishSite(settlement: Settlement, site: number): void {
  const { buildings, spent } = settlement;
  const { cost, written } = buildings.kindOf(site);
  for (const [resource, amount] of cost.entries()) {
    buildings.stock.add(site, resource, -amount);
    spent.add(resource, amount);
  }
  raise(settlement, site);
  settlement.witness(
    buildings.columns.seat.get(site),
    `built:${written.id}`,
    1,
  );
}

/** Rubble is gone once its goods have been carried off. */
export function clearIfEmpty(
  { buildings }: Settlement,
  building: number,
): void {
  if (
    buildings.is(building, "rubble") &&
    isNothing(buildings.stock.row(building))
  ) {
    buildings.setPhase(building, "gone");
  }
}

/** Takes down a site or a building. The goods in it stay where they are, to be carried away. */
export function tearDown(settlement: Settlement, building: number): void {
  const { buildings, land } = settlement;
  const seat = buildings.columns.seat.get(building);
  const isVital = (id: number): boolean =>
    buildings.kindOf(id).written.vital === true;
  const wasVital = buildings.is(building, "standing") && isVital(building);
  callOff(settlement, building);
  abandonStudy(settlement, building);
  while (buildings.queues.has(building)) {
    refundTraining(settlement, building, 0);
  }
  land.cover(buildings.areaOf(building), none);
  buildings.setPhase(building, "rubble");
  settlement.territory.note(building);
  lookFrom(settlement, building);
  if (wasVital && !buildings.estateOf(seat).standing.some(isVital)) {
    settlement.fates.set(seat, fates.out);
  }
  clearIfEmpty(settlement, building);
}

/** What has yet to be sent to a site. */
export function needsOf({ buildings }: Settlement, site: number): number[] {
  return buildings
    .kindOf(site)
    .cost.map((amount, resource) =>
      Math.max(0, amount - buildings.expected(site, resource)),
    );
}

export function isSupplied({ buildings }: Settlement, site: number): boolean {
  return isNothing(
    shortfall(buildings.kindOf(site).cost, buildings.stock.row(site)),
  );
}

/**
 * What the stores lack for each site, oldest first, once the older ones that
 * can be finished have had their share. Only a site that lacks nothing is
 * supplied, so materials are never spread over sites that cannot be finished.
 */
export function planSites(
  settlement: Settlement,
  seat: number,
  isReached: (site: number) => boolean,
): Map<number, Goods> {
  let available = stockOf(settlement, seat, "spare");
  const lacking = new Map<number, Goods>();
  for (const site of settlement.buildings
    .estateOf(seat)
    .sites.filter(isReached)) {
    const needs = needsOf(settlement, site);
    const lack = shortfall(needs, available);
    lacking.set(site, lack);
    if (isNothing(lack)) {
      available = shortfall(available, needs);
    }
  }
  return lacking;
}
