import { none } from "../columns.ts";
import { giveErrand } from "../errands.ts";
import type { Order } from "../order.ts";
import { remark, type Remark } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";
import { enemyArea, enemyBuildings, seesEnemy } from "../sight/known.ts";
import { errands } from "../units.ts";
import { gapTo } from "./reach.ts";

type Target = Extract<Order, { type: "attack" }>["target"];

/** The enemy that a seat knows to be on a tile, a unit before a building. */
export function enemyAt(
  settlement: Settlement,
  seat: number,
  tile: number,
): Target | undefined {
  const { units, land } = settlement;
  const { tile: from, next } = units.columns;
  for (let unit = 0; unit < units.count; unit++) {
    if (
      (from.get(unit) === tile || next.get(unit) === tile) &&
      seesEnemy(settlement, seat, unit)
    ) {
      return { unit };
    }
  }
  const { building = none } =
    enemyBuildings(settlement, seat).find(
      ({ area }) => gapTo(land, tile, area) === 0,
    ) ?? {};
  return building === none ? undefined : { building };
}

/** One that is hidden is refused in the same words as one that never was. */
export function judgeAttack(
  settlement: Settlement,
  seat: number,
  group: readonly number[],
  target: Target,
  queued = false,
): Remark | (() => void) {
  const isKnown =
    "unit" in target
      ? seesEnemy(settlement, seat, target.unit)
      : enemyArea(settlement, seat, target.building) !== undefined;
  const fighters = group.filter((unit) => settlement.units.kindOf(unit).attack);
  if (!isKnown || fighters.length === 0) {
    return remark(isKnown ? "cannotFight" : "noSuchEnemy");
  }
  const [errand, id] =
    "unit" in target
      ? [errands.attackUnit, target.unit]
      : [errands.attackBuilding, target.building];
  return () => {
    for (const unit of fighters) {
      giveErrand(settlement, unit, errand, id, queued);
    }
  };
}
