import { none } from "./columns.ts";
import { assail, breach } from "./combat/assault.ts";
import { claim } from "./economy/claims.ts";
import { ticksOf } from "./kinds.ts";
import { dismiss, interrupt } from "./people.ts";
import type { Settlement } from "./settlement.ts";
import { freeSpots, reachableBy } from "./spots.ts";
import { errands, isAttack, isAttackMove, reasons } from "./units.ts";
import { setOut } from "./walking.ts";

const mostErrands = 32;
/** How long a unit stays where it was told to go before it looks for work again. */
const holdTicks = ticksOf(10);

/** Stops a unit, and has it wait a while before it goes back to work. */
export function hold(settlement: Settlement, unit: number): void {
  const { wake, reason } = settlement.units.columns;
  interrupt(settlement, unit);
  wake.set(unit, settlement.tick + holdTicks);
  reason.set(unit, reasons.holding);
}

export function giveErrand(
  settlement: Settlement,
  unit: number,
  errand: number,
  tile: number,
  queued: boolean,
): void {
  const { units } = settlement;
  const isBusy = units.errands.has(unit) || units.hasOrders(unit);
  const list = queued ? (units.errands.get(unit) ?? []) : [];
  if (!queued || !isBusy) {
    dismiss(settlement, unit);
    interrupt(settlement, unit);
  }
  if (list.length < 2 * mostErrands) {
    units.errands.set(unit, [...list, errand, tile]);
  }
}

/** What `send` to a tile means to a worker, if it means more than going there. */
export function workAt(
  { land, buildings, kinds }: Settlement,
  seat: number,
  tile: number,
): "gather" | "site" | "staff" | undefined {
  const deposit = land.depositAt(tile);
  const building = land.covered.get(tile);
  if (deposit !== none) {
    return kinds.deposits.at(deposit).written.needsBuilding
      ? undefined
      : "gather";
  }
  if (building === none || buildings.columns.seat.get(building) !== seat) {
    return undefined;
  }
  const { workers } = buildings.kindOf(building);
  if (buildings.is(building, "site") || buildings.isDamaged(building)) {
    return "site";
  }
  return buildings.staff.get(building) < workers &&
    !buildings.columns.halted.get(building)
    ? "staff"
    : undefined;
}

/** Returns whether there was work to take up. */
function takeUpWork(
  settlement: Settlement,
  unit: number,
  tile: number,
): boolean {
  const { units, land, kinds, buildings } = settlement;
  const work = units.isWorker(unit)
    ? workAt(settlement, units.columns.seat.get(unit), tile)
    : undefined;
  const building = land.covered.get(tile);
  if (work === "gather") {
    claim(settlement, unit, { orderedTile: tile });
    units.columns.orderedResource.set(
      unit,
      kinds.deposits.at(land.depositAt(tile)).resource,
    );
  } else if (work === "site") {
    units.columns.orderedSite.set(unit, building);
    buildings.columns.repairing.set(
      building,
      Number(buildings.is(building, "standing")),
    );
  } else if (work === "staff") {
    claim(settlement, unit, { workplace: building });
  }
  return work !== undefined;
}

/** After its last, a unit that is not working waits a while, for the reason given. */
function finishErrand(
  settlement: Settlement,
  unit: number,
  list: number[],
  reason: number,
): void {
  const { units } = settlement;
  list.splice(0, 2);
  if (list.length === 0) {
    units.errands.delete(unit);
  }
  if (list.length === 0 && reason !== reasons.working) {
    hold(settlement, unit);
    units.columns.reason.set(unit, reason);
  }
}

/** Goes on with a standing unit's first errand. Returns whether that leaves it no time for its behaviour. */
export function runErrand(settlement: Settlement, unit: number): boolean {
  const { units, land } = settlement;
  const list = units.errands.get(unit);
  const [errand = none, tile = none] = list ?? [];
  if (!list || units.hasOrders(unit)) {
    return false;
  }
  interrupt(settlement, unit);
  dismiss(settlement, unit);
  if (isAttack(errand)) {
    if (!assail(settlement, unit, errand, tile)) {
      finishErrand(settlement, unit, list, reasons.holding);
    }
    return true;
  }
  const begun = isAttackMove(errand) ? errands.advance : errands.arrive;
  const here = units.columns.tile.get(unit);
  const works = errand === errands.send && takeUpWork(settlement, unit, tile);
  const near = works ? here : reachableBy(settlement, unit, tile);
  if (isAttackMove(errand) && near === none && breach(settlement, unit, tile)) {
    return true;
  }
  const isThere =
    here === near ||
    (errand === begun && !settlement.navigationOf(unit).isOpen(tile));
  const isShared =
    list.length === 2 && land.standing.get(near) > Number(here === near);
  const [goal = near] =
    !works && near !== none && isShared
      ? freeSpots(land, near, 1)
      : [isThere ? here : near];
  if (goal !== none && goal !== here) {
    list.splice(0, 2, begun, goal);
    setOut(settlement, unit, goal);
    return true;
  }
  const reason = goal === none ? reasons.cutOff : reasons.holding;
  finishErrand(settlement, unit, list, works ? reasons.working : reason);
  return true;
}
