import { none } from "../columns.ts";
import {
  isNothing,
  pay,
  refund,
  shortfall,
  stockOf,
} from "../economy/stores.ts";
import { remark, type Remark } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";
import { lookEverywhere } from "../sight/looking.ts";
import { obstacleInTree, placeOfStudy, technologyName } from "./standing.ts";

/** Why not, or what to do. The building stands. */
export function judgeResearch(
  settlement: Settlement,
  building: number,
  technology: number,
): Remark | (() => void) {
  const { buildings, kinds, knowledge } = settlement;
  if (technology === none) {
    return remark("unknownKind");
  }
  const seat = buildings.columns.seat.get(building);
  const { at, cost } = kinds.technologies.at(technology);
  if (at !== buildings.columns.kind.get(building)) {
    return remark("cannotResearch");
  }
  const obstacle = obstacleInTree(settlement, seat, technology);
  if (obstacle) {
    return obstacle;
  }
  const other = knowledge.studies.get(building);
  if (other) {
    return remark("busyResearching", {
      building: buildings.kindOf(building).written.name,
      technology: technologyName(kinds, other.technology),
    });
  }
  const lack = shortfall(cost, stockOf(settlement, seat, "spare"));
  if (!isNothing(lack)) {
    return { code: "cannotAfford", goods: lack };
  }
  return () => {
    pay(settlement, seat, cost);
    knowledge.studies.set(building, { technology, ticks: 0 });
  };
}

/** Gives up a building's research, if it has any. The cost lies at the building again. */
export function abandonStudy(settlement: Settlement, building: number): void {
  const { knowledge, kinds } = settlement;
  const study = knowledge.studies.get(building);
  if (study) {
    refund(settlement, building, kinds.technologies.at(study.technology).cost);
    knowledge.studies.delete(building);
  }
}

/** Teaches a seat a technology, unless it knows that or a rival. Research that this makes pointless is paid back. */
export function learn(
  settlement: Settlement,
  seat: number,
  technology: number,
): void {
  const { knowledge, kinds } = settlement;
  const { rivals, written } = kinds.technologies.at(technology);
  const choice = [technology, ...rivals];
  if (!choice.some((one) => knowledge.has(seat, one))) {
    for (const one of choice) {
      abandonStudy(settlement, placeOfStudy(settlement, seat, one));
    }
    knowledge.add(seat, technology);
    lookEverywhere(settlement);
    settlement.witness(seat, `researched:${written.id}`, 1);
  }
}

export function research(settlement: Settlement): void {
  const { knowledge, kinds, buildings } = settlement;
  const inOrder = [...knowledge.studies].sort(
    ([first], [second]) => first - second,
  );
  for (const [building, study] of inOrder) {
    if (++study.ticks >= kinds.technologies.at(study.technology).ticks) {
      knowledge.studies.delete(building);
      learn(settlement, buildings.columns.seat.get(building), study.technology);
    }
  }
}
