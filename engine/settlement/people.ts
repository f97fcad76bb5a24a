import { none } from "./columns.ts";
import { claim, noJob, tally } from "./economy/claims.ts";
import type { Area } from "./geometry.ts";
import type { Settlement } from "./settlement.ts";
import { look } from "./sight/looking.ts";
import { freeSpots, openTileBy } from "./spots.ts";
import { reasons } from "./units.ts";
import { halt } from "./walking.ts";

/** Counts a unit whose columns are filled in. */
export function enrol(settlement: Settlement, unit: number): void {
  const { census, population, columns } = settlement.units;
  census.add(columns.seat.get(unit), columns.kind.get(unit), 1);
  population.add(columns.seat.get(unit), 1);
  tally(settlement, unit, 1);
}

export function addUnit(
  settlement: Settlement,
  seat: number,
  kind: number,
  tile: number,
): number {
  const { units } = settlement;
  const { columns } = units;
  const unit = units.count++;
  columns.kind.set(unit, kind);
  columns.seat.set(unit, seat);
  columns.health.set(unit, units.kindOf(unit).health);
  for (const column of [columns.tile, columns.next, columns.spot]) {
    column.set(unit, tile);
  }
  enrol(settlement, unit);
  look(settlement, unit);
  return unit;
}

/** Puts units on the free tiles nearest to one, which may itself be blocked. */
export function addCrowd(
  settlement: Settlement,
  seat: number,
  kind: number,
  count: number,
  near: number,
): void {
  const { land } = settlement;
  const start = land.navigation.isOpen(near)
    ? near
    : openTileBy(land, land.areaOf(near), near + land.width);
  const spots = start === none ? [] : freeSpots(land, start, count);
  for (let added = 0; added < count && start !== none; added++) {
    addUnit(settlement, seat, kind, spots[added % spots.length] ?? start);
  }
}

/** Makes a unit drop what it is doing, though not what it carries, and think again. */
export function interrupt(settlement: Settlement, unit: number): void {
  const { task, stage, wake, reason } = settlement.units.columns;
  const { foe, foeBuilding, post } = settlement.combat.units;
  foe.set(unit, none);
  foeBuilding.set(unit, none);
  post.set(unit, none);
  halt(settlement, unit);
  claim(settlement, unit, noJob);
  task.set(unit, 0);
  stage.set(unit, 0);
  wake.set(unit, 0);
  reason.set(unit, reasons.working);
}

/** Frees it from its workplace and from the work that it was ordered to do. */
export function dismiss(settlement: Settlement, unit: number): void {
  claim(settlement, unit, { workplace: none, orderedTile: none });
  settlement.units.columns.orderedSite.set(unit, none);
}

/** Calls off everyone who has business with a building. */
export function callOff(settlement: Settlement, building: number): void {
  const { columns, count } = settlement.units;
  for (let unit = 0; unit < count; unit++) {
    const isTied =
      columns.workplace.get(unit) === building ||
      columns.orderedSite.get(unit) === building;
    if (isTied) {
      dismiss(settlement, unit);
    }
    if (
      isTied ||
      columns.from.get(unit) === building ||
      columns.to.get(unit) === building ||
      columns.site.get(unit) === building
    ) {
      interrupt(settlement, unit);
    }
  }
}

/** Whoever stands where something has just been put steps aside, out of `area` if they are in it. */
export function makeWay(settlement: Settlement, area?: Area): void {
  const { land, units } = settlement;
  const { tile, next, progress } = units.columns;
  for (let unit = 0; unit < units.count; unit++) {
    const here = tile.get(unit);
    if (
      units.exists(unit) &&
      !(land.navigation.isOpen(here) && land.navigation.isOpen(next.get(unit)))
    ) {
      const aside = land.navigation.isOpen(here)
        ? here
        : openTileBy(land, area ?? land.areaOf(here), here);
      tile.set(unit, aside === none ? here : aside);
      next.set(unit, tile.get(unit));
      progress.set(unit, 0);
      look(settlement, unit);
      // It keeps its job, and a walk that it was on starts again from here.
      halt(settlement, unit);
    }
  }
}
