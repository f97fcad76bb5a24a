import { none } from "../columns.ts";
import { claim, noJob } from "../economy/claims.ts";
import { isSupplied, needsOf, planSites } from "../economy/construction.ts";
import { isShortHanded, mostBuilders } from "../economy/labour.ts";
import { isNothing, nearestOf, roomAt, stockOf } from "../economy/stores.ts";
import { fullLoadOf } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { reasons } from "../units.ts";
import { findDeposit } from "./gathering.ts";
import type { Task } from "./task.ts";

type Search = (settlement: Settlement, unit: number, seat: number) => boolean;

let searches = 0;

/** A worker with empty hands looks for a job, and claims it. */
function search(description: string, find: Search): Task {
  const number = searches++;
  return {
    description,
    run(settlement, unit) {
      const { units, fruitless } = settlement;
      const { seat, workplace, carried } = units.columns;
      const isFree = workplace.get(unit) === none && !units.hasOrders(unit);
      const key =
        (settlement.regionOf(unit) * settlement.seats + seat.get(unit)) *
          searches +
        number;
      if (
        !units.isWorker(unit) ||
        carried.get(unit) > 0 ||
        (isFree && fruitless.has(key))
      ) {
        return false;
      }
      claim(settlement, unit, noJob);
      const found = find(settlement, unit, seat.get(unit));
      if (found) {
        units.columns.reason.set(unit, reasons.working);
      } else if (isFree) {
        fruitless.add(key);
      }
      return found;
    },
  };
}

/** The buildings that a unit may build at: the one it was sent to, or all. Staff help only when too few others could. */
function sitesFor(
  settlement: Settlement,
  unit: number,
  seat: number,
  all: readonly number[],
): readonly number[] {
  const { orderedSite, orderedTile, workplace } = settlement.units.columns;
  if (orderedSite.get(unit) !== none) {
    return all.filter((building) => building === orderedSite.get(unit));
  }
  const isSpared =
    orderedTile.get(unit) === none &&
    (workplace.get(unit) === none ||
      isShortHanded(settlement, seat, settlement.regionOf(unit)));
  return isSpared ? all : [];
}

/** Staff carry only for their own workplace. */
function placesFor(
  { units }: Settlement,
  unit: number,
  all: readonly number[],
): readonly number[] {
  const workplace = units.columns.workplace.get(unit);
  return units.hasOrders(unit) ? [] : workplace === none ? all : [workplace];
}

/** Claims goods in the nearest store that has some, and their place at the building. */
function claimFromStore(
  settlement: Settlement,
  unit: number,
  to: number,
  needs: readonly number[],
): boolean {
  const { buildings, units } = settlement;
  const { stores } = buildings.estateOf(units.columns.seat.get(unit));
  return needs.some((need, resource) => {
    const from =
      need > 0
        ? nearestOf(
            settlement,
            unit,
            stores,
            (store) => store !== to && buildings.spare(store, resource) > 0,
          )
        : none;
    if (from !== none) {
      const quantity = Math.min(
        need,
        fullLoadOf(settlement, unit),
        buildings.spare(from, resource),
      );
      claim(settlement, unit, { from, to, resource, quantity });
    }
    return from !== none;
  });
}

function isOutput(
  { buildings }: Settlement,
  building: number,
  resource: number,
): boolean {
  const { stores, recipe } = buildings.kindOf(building);
  const isKept = stores > 0 || (recipe?.inputs[resource] ?? 0) > 0;
  return (
    buildings.spare(building, resource) > 0 &&
    (buildings.is(building, "rubble") ||
      (buildings.is(building, "standing") && !isKept))
  );
}

/** What keeps a workplace from a round of its recipe, if anything does. */
export function obstacleToRound(
  settlement: Settlement,
  workplace: number,
): "noInputs" | "storesFull" | undefined {
  const { buildings } = settlement;
  const { inputs = [], outputs = [] } =
    buildings.kindOf(workplace).recipe ?? {};
  if (
    inputs.some(
      (amount, resource) => buildings.spare(workplace, resource) < amount,
    )
  ) {
    return "noInputs";
  }
  const fits = (amount: number, resource: number): boolean =>
    amount === 0 ||
    roomAt(settlement, workplace, resource) + (inputs[resource] ?? 0) >= amount;
  return outputs.every(fits) ? undefined : "storesFull";
}

/** Whether staff could get on there, if need be by fetching from the stores and carrying to them. */
function hasWork(settlement: Settlement, workplace: number): boolean {
  const { buildings, kinds } = settlement;
  const { recipe, gathers } = buildings.kindOf(workplace);
  const seat = buildings.columns.seat.get(workplace);
  const { stores } = buildings.estateOf(seat);
  const fits = (amount: number, resource: number): boolean =>
    roomAt(settlement, workplace, resource) >= amount ||
    stores.some((store) => roomAt(settlement, store, resource) > 0);
  const stock = stockOf(settlement, seat, "spare");
  const isAtHand = (amount: number, resource: number): boolean =>
    buildings.expected(workplace, resource) + (stock[resource] ?? 0) >= amount;
  return (
    gathers.some((deposit) => fits(1, kinds.deposits.at(deposit).resource)) ||
    (recipe !== undefined &&
      recipe.inputs.every(isAtHand) &&
      recipe.outputs.every(fits))
  );
}

export const findingTasks: Record<string, Task> = {
  findSiteToBuild: search(
    "Claims a place at a supplied site, or at a building marked for repair.",
    (settlement, unit, seat) => {
      const { buildings, units } = settlement;
      const isReady = (id: number): boolean =>
        buildings.is(id, "site")
          ? isSupplied(settlement, id)
          : buildings.is(id, "standing") &&
            buildings.columns.repairing.get(id) === 1;
      const hasPlace = (id: number): boolean =>
        units.hasOrders(unit) || buildings.builders.get(id) < mostBuilders;
      const site = nearestOf(
        settlement,
        unit,
        sitesFor(settlement, unit, seat, buildings.estateOf(seat).all),
        (id) => isReady(id) && hasPlace(id),
      );
      claim(settlement, unit, { site });
      return site !== none;
    },
  ),

  findSiteToSupply: search(
    "Claims materials in a store for the oldest site that can be finished.",
    (settlement, unit, seat) => {
      const { buildings, land } = settlement;
      const sites = sitesFor(
        settlement,
        unit,
        seat,
        buildings.estateOf(seat).sites,
      );
      const plan = planSites(
        settlement,
        seat,
        (site) =>
          sites.includes(site) &&
          land.isReached(buildings.areaOf(site), settlement.regionOf(unit)),
      );
      return [...plan].some(
        ([site, lack]) =>
          isNothing(lack) &&
          claimFromStore(settlement, unit, site, needsOf(settlement, site)),
      );
    },
  ),

  findDeposit: search(
    "Claims a place at a deposit, for its workplace or as it was ordered, and room for the load.",
    findDeposit,
  ),

  findRound: search(
    "Succeeds if its workplace has the inputs and the room for a round of its recipe.",
    (settlement, unit) => {
      const { units, buildings, land } = settlement;
      const workplace = units.columns.workplace.get(unit);
      if (workplace === none || !buildings.kindOf(workplace).recipe) {
        return false;
      }
      if (
        !land.isReached(buildings.areaOf(workplace), settlement.regionOf(unit))
      ) {
        claim(settlement, unit, { workplace: none });
        return false;
      }
      const obstacle = obstacleToRound(settlement, workplace);
      units.columns.reason.set(unit, reasons[obstacle ?? "working"]);
      return obstacle === undefined;
    },
  ),

  findWorkplace: search(
    "Joins the nearest building that is short of hands, first one that has none. Staff change only if their own has no work.",
    (settlement, unit, seat) => {
      const { buildings, units } = settlement;
      const { halted, barrenUntil } = buildings.columns;
      const own = units.columns.workplace.get(unit);
      if (units.hasOrders(unit) || (own !== none && hasWork(settlement, own))) {
        return false;
      }
      const isShort = (id: number): boolean =>
        buildings.staff.get(id) < buildings.kindOf(id).workers &&
        !halted.get(id) &&
        barrenUntil.get(id) <= settlement.tick;
      const open = buildings
        .estateOf(seat)
        .workplaces.filter(
          (id) => isShort(id) && (own === none || hasWork(settlement, id)),
        );
      const unstaffed = nearestOf(
        settlement,
        unit,
        open,
        (id) => buildings.staff.get(id) === 0,
      );
      const workplace =
        unstaffed === none ? nearestOf(settlement, unit, open) : unstaffed;
      claim(settlement, unit, {
        workplace: workplace === none ? own : workplace,
      });
      return workplace !== none;
    },
  ),

  findInputToFetch: search(
    "Claims goods in a store that a staffed building needs for its recipe.",
    (settlement, unit, seat) => {
      const { buildings, land } = settlement;
      return placesFor(
        settlement,
        unit,
        buildings.estateOf(seat).workplaces,
      ).some((to) => {
        const { recipe, buffer } = buildings.kindOf(to);
        // It waits until a trip is worth making, unless the work has stopped.
        const worthwhile = Math.min(buffer, fullLoadOf(settlement, unit));
        const needs = (recipe?.inputs ?? []).map((amount, resource) => {
          const room = buffer - buildings.expected(to, resource);
          return amount > 0 &&
            (room >= worthwhile || buildings.expected(to, resource) < amount)
            ? room
            : 0;
        });
        const isWanted =
          !isNothing(needs) &&
          buildings.staff.get(to) > 0 &&
          land.isReached(buildings.areaOf(to), settlement.regionOf(unit));
        return isWanted && claimFromStore(settlement, unit, to, needs);
      });
    },
  ),

  findGoodsToStore: search(
    "Claims goods that lie at a workplace or in rubble, and room for them in a store.",
    (settlement, unit, seat) => {
      const { buildings, kinds } = settlement;
      const { all, stores } = buildings.estateOf(seat);
      const places = placesFor(settlement, unit, all);
      // Taking the resources in turn keeps a busy woodcutter from holding up the rest.
      return kinds.resources.all.some((_, offset, resources) => {
        const resource = (settlement.tick + unit + offset) % resources.length;
        const hasRoom = (store: number): boolean =>
          roomAt(settlement, store, resource) > 0;
        const from = stores.some(hasRoom)
          ? nearestOf(settlement, unit, places, (id) =>
              isOutput(settlement, id, resource),
            )
          : none;
        const to =
          from === none
            ? none
            : nearestOf(
                settlement,
                unit,
                stores,
                hasRoom,
                buildings.areaOf(from),
              );
        if (to !== none) {
          const quantity = Math.min(
            fullLoadOf(settlement, unit),
            buildings.spare(from, resource),
            roomAt(settlement, to, resource),
          );
          claim(settlement, unit, { from, to, resource, quantity });
        }
        return to !== none;
      });
    },
  ),

  findRoom: {
    description: "Claims room for the load in its hands, in the nearest store.",
    run(settlement, unit) {
      const { buildings, units } = settlement;
      const { load, carried, seat, reason } = units.columns;
      const resource = load.get(unit);
      const { stores } = buildings.estateOf(seat.get(unit));
      claim(settlement, unit, noJob);
      const to =
        carried.get(unit) > 0
          ? nearestOf(
              settlement,
              unit,
              stores,
              (store) => roomAt(settlement, store, resource) > 0,
            )
          : none;
      if (to !== none) {
        claim(settlement, unit, {
          to,
          resource,
          quantity: Math.min(
            carried.get(unit),
            roomAt(settlement, to, resource),
          ),
        });
      }
      const isCutOff =
        to === none && nearestOf(settlement, unit, stores) === none;
      reason.set(
        unit,
        to === none
          ? reasons[isCutOff ? "cutOff" : "storesFull"]
          : reasons.working,
      );
      return to !== none;
    },
  },
};
