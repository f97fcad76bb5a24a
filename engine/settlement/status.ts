import { obstacleToRound } from "./behaviour/finding.ts";
import { none } from "./columns.ts";
import { isSupplied, planSites } from "./economy/construction.ts";
import { hasBuilders } from "./economy/labour.ts";
import { isNothing, roomAt, shortfall } from "./economy/stores.ts";
import { doorOf, hasHousing } from "./economy/training.ts";
import type { Goods } from "./kinds.ts";
import type { SettlementMessage } from "./messages.ts";
import { remark, type Remark } from "./remarks.ts";
import { trainingTicks } from "./research/improved.ts";
import { technologyName } from "./research/standing.ts";
import type { Settlement } from "./settlement.ts";
import { knownBuilding, seesUnit } from "./sight/known.ts";
import { cartStatus, isCart } from "./trade/legs.ts";
import { marketStatus } from "./trade/market-panel.ts";
import { isMarket } from "./trade/routes.ts";
import { reasons } from "./units.ts";

/** What a building is doing, or why it is not. */
export interface Status extends Remark {
  /** It needs the player's attention. */
  readonly stalled?: boolean;
}

function stalled(code: SettlementMessage, goods?: Goods): Status {
  return { code, goods, stalled: true };
}

/** What each of a seat's sites lacks. One that no store has a way to is left out. */
export function surveySites(
  settlement: Settlement,
  seat: number,
): ReadonlyMap<number, Goods> {
  const { buildings, land } = settlement;
  const { sites, stores } = buildings.estateOf(seat);
  const edges =
    sites.length > 0
      ? stores.flatMap((store) => land.ringAround(buildings.areaOf(store)))
      : [];
  const regions = land.regionsOf(edges);
  return planSites(settlement, seat, (site) =>
    regions.some((region) => land.isReached(buildings.areaOf(site), region)),
  );
}

function siteStatus(
  settlement: Settlement,
  site: number,
  lack: Goods | undefined,
): Status {
  const { buildings } = settlement;
  if (buildings.builders.get(site) > 0) {
    return remark("siteBeingBuilt");
  }
  if (!isNothing(buildings.incoming.row(site))) {
    return remark("siteBeingSupplied");
  }
  if (!lack) {
    return stalled("siteUnreached");
  }
  if (!isNothing(lack) && !isSupplied(settlement, site)) {
    return stalled("siteLacks", lack);
  }
  return hasBuilders(settlement, buildings.columns.seat.get(site))
    ? remark("siteAwaitsWorkers")
    : stalled("nobodyToBuild");
}

/** Whether a site lacks only workers, and none will come unless the player sees to it. */
export function lacksBuilders(settlement: Settlement, seat: number): boolean {
  return (
    !hasBuilders(settlement, seat) &&
    [...surveySites(settlement, seat)].some(
      ([site, lack]) =>
        siteStatus(settlement, site, lack).code === "nobodyToBuild",
    )
  );
}

function workStatus(settlement: Settlement, building: number): Status {
  const { buildings, kinds } = settlement;
  const { recipe, buffer } = buildings.kindOf(building);
  const { stores } = buildings.estateOf(buildings.columns.seat.get(building));
  if (buildings.columns.halted.get(building)) {
    return remark("halted");
  }
  if (buildings.staff.get(building) === 0) {
    return stalled(
      buildings.columns.barrenUntil.get(building) > 0 ? "barren" : "unstaffed",
    );
  }
  if (recipe && obstacleToRound(settlement, building) === "noInputs") {
    const lack = shortfall(recipe.inputs, buildings.stock.row(building));
    return {
      code: "lacksInputs",
      goods: lack,
      stalled: isNothing(buildings.incoming.row(building)),
    };
  }
  const isStuck = (resource: number): boolean =>
    buildings.stock.get(building, resource) + (recipe?.outputs[resource] ?? 1) >
      buffer &&
    stores.every((store) => roomAt(settlement, store, resource) <= 0);
  return kinds.resources.all.some((_, resource) => isStuck(resource))
    ? stalled("outputBlocked")
    : remark("atWork");
}

function trainingStatus(
  settlement: Settlement,
  building: number,
  kind: number,
): Status {
  const { buildings, kinds } = settlement;
  const { written } = kinds.units.at(kind);
  if (!hasHousing(settlement, buildings.columns.seat.get(building))) {
    return stalled("needsHousing");
  }
  const isShutIn =
    buildings.columns.trained.get(building) >=
      trainingTicks(settlement, building, kind) &&
    doorOf(settlement, building) === none;
  return isShutIn
    ? stalled("noWayOut")
    : remark("training", { unit: written.name });
}

export function buildingStatus(
  settlement: Settlement,
  building: number,
  sites: ReadonlyMap<number, Goods>,
): Status {
  const { buildings } = settlement;
  const { workers } = buildings.kindOf(building);
  const [trainee] = buildings.queues.get(building) ?? [];
  if (!buildings.is(building, "standing")) {
    return buildings.is(building, "site")
      ? siteStatus(settlement, building, sites.get(building))
      : remark("rubble");
  }
  if (trainee !== undefined) {
    return trainingStatus(settlement, building, trainee);
  }
  const study = settlement.knowledge.studies.get(building);
  if (study) {
    return remark("researching", {
      technology: technologyName(settlement.kinds, study.technology),
    });
  }
  if (buildings.columns.repairing.get(building)) {
    return remark("beingRepaired");
  }
  if (isMarket(settlement, building)) {
    return marketStatus(settlement, building);
  }
  if (workers > 0) {
    return workStatus(settlement, building);
  }
  return remark(buildings.isDamaged(building) ? "damaged" : "inOrder");
}

const restingCodes = [
  "storesFull",
  "cutOff",
  "crowded",
  "noInputs",
  "holding",
] as const;

export function unitStatus(settlement: Settlement, unit: number): Remark {
  const { units, buildings, kinds, trees } = settlement;
  const { columns } = units;
  const doing = trees.taskOf(settlement, unit)?.doing;
  const { foe, foeBuilding, post } = settlement.combat.units;
  const target = seesUnit(settlement, columns.seat.get(unit), foe.get(unit))
    ? units.kindOf(foe.get(unit))
    : kinds.buildings.all[
        knownBuilding(settlement, columns.seat.get(unit), foeBuilding.get(unit))
          ?.kind ?? none
      ];
  if (target) {
    return remark("fighting", { foe: target.written.name });
  }
  if (post.get(unit) !== none) {
    return remark("returning");
  }
  if (units.errands.has(unit) && !units.hasOrders(unit)) {
    return remark("moving");
  }
  if (
    isCart(settlement, unit) &&
    columns.reason.get(unit) !== reasons.holding
  ) {
    return cartStatus(settlement, unit);
  }
  // A tree that is about to start again points at its first task, without being at it.
  if (!doing || (doing === "fleeing" && columns.stage.get(unit) === 0)) {
    return remark(
      restingCodes.find((code) => reasons[code] === columns.reason.get(unit)) ??
        (units.isWorker(unit) ? "noWork" : "standingBy"),
    );
  }
  const nameOf = (building: number): string =>
    buildings.exists(building) ? buildings.kindOf(building).written.name : "";
  return remark(doing, {
    resource: kinds.resources.all[columns.resource.get(unit)]?.name ?? "",
    from: nameOf(columns.from.get(unit)),
    to: nameOf(columns.to.get(unit)),
    site: nameOf(columns.site.get(unit)),
    workplace: nameOf(columns.workplace.get(unit)),
  });
}
