import { none } from "../columns.ts";
import type { Order } from "../order.ts";
import { refusalOf } from "../orders.ts";
import { remark, type Remark } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";
import type { TechnologyState } from "../view.ts";
import { obstacleInTree, placeOfStudy, ruledOutBy } from "./standing.ts";

/** Where a seat stands with one technology. */
export interface Prospect {
  readonly state: TechnologyState;
  /** Why its research cannot begin now. */
  readonly problem?: Remark;
  /** What begins its research at the best place, or gives it up. */
  readonly order?: Order;
}

export function prospectOf(
  settlement: Settlement,
  seat: number,
  technology: number,
): Prospect {
  const { knowledge, kinds, buildings } = settlement;
  const { at, written } = kinds.technologies.at(technology);
  if (knowledge.has(seat, technology)) {
    return { state: "known" };
  }
  const place = placeOfStudy(settlement, seat, technology);
  if (place !== none) {
    return {
      state: "begun",
      order: { type: "cancelResearch", building: place },
    };
  }
  const obstacle = obstacleInTree(settlement, seat, technology);
  if (obstacle) {
    const isLost = ruledOutBy(settlement, seat, technology) !== none;
    return { state: isLost ? "ruledOut" : "locked", problem: obstacle };
  }
  if (at === none) {
    return { state: "locked", problem: remark("cannotBeResearched") };
  }
  const places = buildings
    .estateOf(seat)
    .standing.filter((id) => buildings.columns.kind.get(id) === at);
  const building = places.find((id) => !knowledge.studies.has(id)) ?? places[0];
  if (building === undefined) {
    return {
      state: "locked",
      problem: remark("requiresBuilding", {
        building: kinds.buildings.at(at).written.name,
      }),
    };
  }
  const order = { type: "research", building, technology: written.id } as const;
  return { state: "open", order, problem: refusalOf(settlement, seat, order) };
}
