import { fleeing } from "../behaviour/fleeing.ts";
import { none } from "../columns.ts";
import { tally } from "../economy/claims.ts";
import { clearIfEmpty, tearDown } from "../economy/construction.ts";
import { fates } from "../fates.ts";
import { ticksOf } from "../kinds.ts";
import { dismiss, interrupt } from "../people.ts";
import { buildingNumber, unitNumber } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { look } from "../sight/looking.ts";
import { raiseAlarm } from "./alarms.ts";
import type { Blow } from "./combat.ts";

/** How long a unit minds that it was hit. */
const waryTicks = ticksOf(6);
/** A site has a building's health from the first moment, so it must not serve as a wall that costs nothing. */
const frailtyOfSites = 5;

/** What it carries is lost with it. */
function removeUnit(settlement: Settlement, unit: number): void {
  const { units, spent } = settlement;
  const { kind, seat, load, carried } = units.columns;
  dismiss(settlement, unit);
  interrupt(settlement, unit);
  tally(settlement, unit, -1);
  spent.add(load.get(unit), carried.get(unit));
  load.set(unit, none);
  carried.set(unit, 0);
  units.errands.delete(unit);
  units.census.add(seat.get(unit), kind.get(unit), -1);
  units.population.add(seat.get(unit), -1);
  kind.set(unit, none);
  look(settlement, unit);
}

/** What lies in it is lost with it. */
function raze(settlement: Settlement, building: number): void {
  const { buildings, spent } = settlement;
  tearDown(settlement, building);
  for (const [resource, amount] of buildings.stock.row(building).entries()) {
    buildings.stock.add(building, resource, -amount);
    spent.add(resource, amount);
  }
  clearIfEmpty(settlement, building);
}

function recordLoss(
  settlement: Settlement,
  victor: number,
  loser: number,
  id: string,
): void {
  const { combat, units, buildings } = settlement;
  combat.kills.add(victor, 1);
  for (const seat of settlement.teamOf(victor)) {
    settlement.witness(seat, `destroyed:${id}`, 1);
  }
  settlement.witness(loser, `lost:${id}`, 1);
  if (
    settlement.fates.get(loser) === fates.unfounded &&
    units.population.get(loser) === 0 &&
    buildings.estateOf(loser).standing.length === 0
  ) {
    settlement.fates.set(loser, fates.out);
  }
}

function hitUnit(
  settlement: Settlement,
  { seat: attacker, from, unit, damage }: Blow,
): void {
  const { units, combat, trees, tick } = settlement;
  const { health, seat, tile } = units.columns;
  const { armour, written } = units.kindOf(unit);
  const harm = damage - unitNumber(settlement, unit, "armour", armour);
  health.set(unit, Math.max(0, health.get(unit) - Math.max(1, harm)));
  raiseAlarm(settlement, seat.get(unit), tile.get(unit), false);
  if (health.get(unit) === 0) {
    removeUnit(settlement, unit);
    recordLoss(settlement, attacker, seat.get(unit), written.id);
    return;
  }
  combat.units.threat.set(unit, from);
  combat.units.waryUntil.set(unit, tick + waryTicks);
  const isUnderOrders = units.errands.has(unit) && !units.hasOrders(unit);
  if (!isUnderOrders && trees.hasTask(settlement, unit, fleeing)) {
    interrupt(settlement, unit);
  }
}

function hitBuilding(
  settlement: Settlement,
  { seat: attacker, building, damage }: Blow,
): void {
  const { buildings, land } = settlement;
  const { health, seat, x, y } = buildings.columns;
  const { armour, written } = buildings.kindOf(building);
  const isSite = buildings.is(building, "site");
  const harm = isSite
    ? damage * frailtyOfSites
    : damage - buildingNumber(settlement, building, "armour", armour);
  const owner = seat.get(building);
  health.set(building, Math.max(0, health.get(building) - Math.max(1, harm)));
  raiseAlarm(
    settlement,
    owner,
    land.tileAt(x.get(building), y.get(building)),
    true,
  );
  if (health.get(building) === 0) {
    raze(settlement, building);
    // A quest for a tower is not met by trampling the site of one.
    if (!isSite) {
      recordLoss(settlement, attacker, owner, written.id);
    }
  }
}

/** The blows of this tick land, those of the fallen too. */
export function landBlows(settlement: Settlement): void {
  const { combat, units, buildings } = settlement;
  for (const blow of combat.blows) {
    if (units.exists(blow.unit)) {
      hitUnit(settlement, blow);
    } else if (
      buildings.exists(blow.building) &&
      !buildings.is(blow.building, "rubble")
    ) {
      hitBuilding(settlement, blow);
    }
  }
  combat.blows.length = 0;
}
