import { none } from "../columns.ts";
import { sidesOf } from "../combat/reach.ts";
import { claim, noJob } from "../economy/claims.ts";
import {
  clearIfEmpty,
  finishSite,
  isSupplied,
} from "../economy/construction.ts";
import type { Area } from "../geometry.ts";
import { ticksPerSecond } from "../records.ts";
import { gatheringTicks, roundTicks } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { rememberDeposit } from "../sight/looking.ts";
import { crowding, freeSpots, lowest } from "../spots.ts";
import { reasons } from "../units.ts";
import { setOut } from "../walking.ts";
import { obstacleToRound } from "./finding.ts";
import type { Outcome, Task } from "./task.ts";

function areaOf({ buildings }: Settlement, building: number): Area | undefined {
  return buildings.exists(building) ? buildings.areaOf(building) : undefined;
}

/** Its deposit, or else its site, or else its workplace. */
function workArea(settlement: Settlement, unit: number): Area | undefined {
  const { deposit, site, workplace } = settlement.units.columns;
  if (deposit.get(unit) !== none) {
    return settlement.land.areaOf(deposit.get(unit));
  }
  return areaOf(
    settlement,
    site.get(unit) === none ? workplace.get(unit) : site.get(unit),
  );
}

/** Nothing is done at a distance, whatever order a tree puts its tasks in. */
function isBeside(
  { land, units }: Settlement,
  unit: number,
  area: Area | undefined,
): area is Area {
  const tile = units.columns.tile.get(unit);
  const [x, y] = [land.xOf(tile), land.yOf(tile)];
  return (
    area !== undefined &&
    x >= area.x - 1 &&
    x <= area.x + area.width &&
    y >= area.y - 1 &&
    y <= area.y + area.height
  );
}

export function walkUpTo(
  settlement: Settlement,
  unit: number,
  area: Area | undefined,
): Outcome {
  const { land, units } = settlement;
  if (!area || isBeside(settlement, unit, area)) {
    return area !== undefined;
  }
  const here = land.areaOf(units.columns.tile.get(unit));
  const spot = lowest(
    sidesOf(settlement, unit, area),
    (tile) => land.standing.get(tile) * crowding + land.remoteness(here, tile),
  );
  if (spot === none) {
    return false;
  }
  setOut(settlement, unit, spot);
  return "running";
}

/** True once so many ticks have passed since the task began. */
export function hasWaited(
  { units, tick }: Settlement,
  unit: number,
  ticks: number,
): boolean {
  const { stage, wake } = units.columns;
  if (stage.get(unit) === 0) {
    stage.set(unit, 1);
    wake.set(unit, tick + ticks);
    return false;
  }
  return true;
}

function takeInHand(
  settlement: Settlement,
  unit: number,
  quantity: number,
  fresh: boolean,
): boolean {
  const { columns } = settlement.units;
  columns.load.set(unit, quantity > 0 ? columns.resource.get(unit) : none);
  columns.carried.set(unit, quantity);
  columns.fresh.set(unit, Number(fresh));
  claim(settlement, unit, { from: none, deposit: none, quantity });
  return quantity > 0;
}

function repair(settlement: Settlement, building: number): Outcome {
  const { columns } = settlement.buildings;
  const { health, buildTicks, written } = settlement.buildings.kindOf(building);
  if (!columns.repairing.get(building)) {
    return true;
  }
  // `built` carries the fraction, so that repairing from nothing takes as long as building.
  const work = columns.built.get(building) + health;
  columns.built.set(building, work % buildTicks);
  columns.health.set(
    building,
    Math.min(
      health,
      columns.health.get(building) + Math.floor(work / buildTicks),
    ),
  );
  if (columns.health.get(building) < health) {
    return "running";
  }
  columns.repairing.set(building, 0);
  settlement.witness(columns.seat.get(building), `repaired:${written.id}`, 1);
  return true;
}

export const workingTasks: Record<string, Task> = {
  hasLoad: {
    description: "Succeeds if it carries goods.",
    run: ({ units }, unit) => units.columns.carried.get(unit) > 0,
  },
  walkToSource: {
    description: "Walks to the building that holds the goods it has claimed.",
    doing: "fetching",
    run: (settlement, unit) =>
      walkUpTo(
        settlement,
        unit,
        areaOf(settlement, settlement.units.columns.from.get(unit)),
      ),
  },
  walkToDestination: {
    description: "Walks to the building in which it has claimed room.",
    doing: "hauling",
    run: (settlement, unit) =>
      walkUpTo(
        settlement,
        unit,
        areaOf(settlement, settlement.units.columns.to.get(unit)),
      ),
  },
  walkToWork: {
    description:
      "Walks to its deposit, or else its site, or else its workplace.",
    doing: "goingToWork",
    run: (settlement, unit) =>
      walkUpTo(settlement, unit, workArea(settlement, unit)),
  },
  pickUp: {
    description: "Takes the goods that it has claimed.",
    run(settlement, unit) {
      const { buildings, units } = settlement;
      const { from: sources, resource, quantity, carried } = units.columns;
      const from = sources.get(unit);
      if (
        !isBeside(settlement, unit, areaOf(settlement, from)) ||
        carried.get(unit) > 0
      ) {
        return false;
      }
      const taken = Math.min(
        quantity.get(unit),
        buildings.stock.get(from, resource.get(unit)),
      );
      const isProduct =
        buildings.is(from, "standing") &&
        buildings.kindOf(from).workers > 0 &&
        buildings.kindOf(from).stores === 0;
      buildings.stock.add(from, resource.get(unit), -taken);
      const holds = takeInHand(settlement, unit, taken, isProduct);
      clearIfEmpty(settlement, from);
      return holds;
    },
  },
  putDown: {
    description: "Puts its load into the room that it has claimed.",
    run(settlement, unit) {
      const { buildings, units, kinds } = settlement;
      const {
        to: destinations,
        load,
        quantity,
        carried,
        fresh,
        seat,
      } = units.columns;
      const [to, resource] = [destinations.get(unit), load.get(unit)];
      const put = Math.min(quantity.get(unit), carried.get(unit));
      if (!isBeside(settlement, unit, areaOf(settlement, to)) || put === 0) {
        return false;
      }
      claim(settlement, unit, noJob);
      buildings.stock.add(to, resource, put);
      carried.add(unit, -put);
      load.set(unit, carried.get(unit) > 0 ? resource : none);
      if (
        fresh.get(unit) &&
        buildings.is(to, "standing") &&
        buildings.kindOf(to).stores > 0
      ) {
        settlement.witness(
          seat.get(unit),
          `delivered:${kinds.resources.at(resource).id}`,
          put,
        );
      }
      return true;
    },
  },
  gather: {
    description: "Works at its deposit until its hands are full.",
    doing: "gathering",
    run(settlement, unit) {
      const { land, units } = settlement;
      const { deposit, quantity, carried } = units.columns;
      const tile = deposit.get(unit);
      if (
        land.depositAt(tile) === none ||
        !isBeside(settlement, unit, land.areaOf(tile)) ||
        carried.get(unit) > 0
      ) {
        return false;
      }
      const wanted = Math.min(
        quantity.get(unit),
        land.depositAmounts.get(tile),
      );
      if (
        !hasWaited(
          settlement,
          unit,
          gatheringTicks(settlement, unit, tile, wanted),
        )
      ) {
        return "running";
      }
      rememberDeposit(settlement, tile);
      return takeInHand(
        settlement,
        unit,
        land.takeFromDeposit(tile, wanted),
        true,
      );
    },
  },
  build: {
    description: "Works on its site, or on the repair, until that is done.",
    doing: "building",
    run(settlement, unit) {
      const { buildings, units } = settlement;
      const site = units.columns.site.get(unit);
      const { built } = buildings.columns;
      if (!isBeside(settlement, unit, areaOf(settlement, site))) {
        return false;
      }
      if (!buildings.is(site, "site")) {
        return repair(settlement, site);
      }
      if (!isSupplied(settlement, site)) {
        return false;
      }
      built.add(site, 1);
      if (built.get(site) < buildings.kindOf(site).buildTicks) {
        return "running";
      }
      built.set(site, 0);
      finishSite(settlement, site);
      return true;
    },
  },
  produce: {
    description:
      "Works at its workplace until a round of the recipe is done. Staff share the work.",
    doing: "producing",
    run(settlement, unit) {
      const { buildings, units, made, spent } = settlement;
      const workplace = units.columns.workplace.get(unit);
      const recipe = isBeside(settlement, unit, areaOf(settlement, workplace))
        ? buildings.kindOf(workplace).recipe
        : undefined;
      const { worked } = buildings.columns;
      if (!recipe || obstacleToRound(settlement, workplace)) {
        return false;
      }
      worked.add(workplace, 1);
      if (worked.get(workplace) < roundTicks(settlement, workplace)) {
        return "running";
      }
      worked.set(workplace, 0);
      for (const [resource, output] of recipe.outputs.entries()) {
        const input = recipe.inputs[resource] ?? 0;
        buildings.stock.add(workplace, resource, output - input);
        made.add(resource, output);
        spent.add(resource, input);
      }
      return true;
    },
  },
  rest: {
    description:
      "Waits about a second, on a tile of its own. A worker who was sent to a building is free again.",
    run(settlement, unit) {
      const { land, units } = settlement;
      const { stage, tile, reason, orderedSite } = units.columns;
      if (stage.get(unit) === 0) {
        claim(settlement, unit, noJob);
        orderedSite.set(unit, none);
        reason.set(
          unit,
          reason.get(unit) === reasons.working ||
            reason.get(unit) === reasons.holding
            ? reasons.noWork
            : reason.get(unit),
        );
        const [spot] =
          land.standing.get(tile.get(unit)) > 1
            ? freeSpots(land, tile.get(unit), 1)
            : [];
        if (spot !== undefined) {
          setOut(settlement, unit, spot);
        }
      }
      // Not all the same length, so that a crowd does not wake in one tick.
      return (
        hasWaited(settlement, unit, ticksPerSecond - 4 + (unit % 9)) ||
        "running"
      );
    },
  },
};
