import { none } from "../columns.ts";
import { spanOf, type Area } from "../geometry.ts";
import type { Settlement } from "../settlement.ts";
import { enemyArea, enemyBuildings, seesEnemy } from "../sight/known.ts";
import { reachableBy } from "../spots.ts";
import { errands, isAttack } from "../units.ts";
import { setOut } from "../walking.ts";
import { engage } from "./fighting.ts";
import { approachTo, gapTo, sidesOf, spotToStrike } from "./reach.ts";

/** How far from where its way ends a unit looks for something to break through. */
const breachRange = 12;

/** Where the target of an attack is, if the unit's team still knows. */
function areaOfTarget(
  settlement: Settlement,
  unit: number,
  errand: number,
  target: number,
): Area | undefined {
  const { units, land } = settlement;
  const seat = units.columns.seat.get(unit);
  if (errand === errands.attackBuilding) {
    return enemyArea(settlement, seat, target);
  }
  return seesEnemy(settlement, seat, target)
    ? land.areaOf(units.columns.tile.get(target))
    : undefined;
}

/** With no way to a tile, goes for the enemy's building that is most in the way. Returns whether there is anything left to try. */
export function breach(
  settlement: Settlement,
  unit: number,
  goal: number,
): boolean {
  const { units, land } = settlement;
  const near = approachTo(settlement, unit, goal);
  const [obstacle] = enemyBuildings(settlement, units.columns.seat.get(unit))
    .map((enemy) => ({ ...enemy, gap: gapTo(land, near, enemy.area) }))
    .filter(
      ({ area, gap }) =>
        gap <= spanOf(breachRange) &&
        sidesOf(settlement, unit, area).length > 0,
    )
    .sort((first, second) => first.gap - second.gap);
  if (obstacle) {
    engage(settlement, unit, none, obstacle.building);
    return true;
  }
  const isThere = near === units.columns.next.get(unit);
  if (!isThere) {
    setOut(settlement, unit, near);
  }
  return !isThere;
}

/** Goes on with an order to attack. Returns false once there is no more to do about it. */
export function assail(
  settlement: Settlement,
  unit: number,
  errand: number,
  target: number,
): boolean {
  const area = areaOfTarget(settlement, unit, errand, target);
  if (!area || !settlement.units.kindOf(unit).attack) {
    return false;
  }
  if (spotToStrike(settlement, unit, area) === none) {
    return breach(settlement, unit, settlement.land.tileAt(area.x, area.y));
  }
  const isUnit = errand === errands.attackUnit;
  engage(settlement, unit, isUnit ? target : none, isUnit ? none : target);
  return true;
}

/** Whether it is battering a wall that it could now walk round, as when others have broken through. */
export function isWayOpen(settlement: Settlement, unit: number): boolean {
  const { units, buildings, combat } = settlement;
  const wall = combat.units.foeBuilding.get(unit);
  if (!buildings.exists(wall) || !buildings.kindOf(wall).isWall) {
    return false;
  }
  const [errand = none, target = none] = units.errands.get(unit) ?? [];
  if (!isAttack(errand)) {
    return reachableBy(settlement, unit, target) !== none;
  }
  const area = areaOfTarget(settlement, unit, errand, target);
  const isOrdered = errand === errands.attackBuilding && target === wall;
  return !isOrdered && (!area || spotToStrike(settlement, unit, area) !== none);
}
