import { none } from "../columns.ts";
import { buildingNumber, unitNumber } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { percent, sum } from "../totals.ts";
import { blind, type Eye } from "./fog.ts";
import type { Sighting } from "./sight.ts";

/** Whatever technologies add, so that a step stays cheap. */
const farthest = 96;
/** A building sees this far beyond its territory, so nothing is ever built in the dark. */
const border = 2;

/** It always sees what it can hit. */
function eyeOfUnit(settlement: Settlement, unit: number): Eye {
  const { sight, attack } = settlement.units.kindOf(unit);
  const radius = Math.max(
    unitNumber(settlement, unit, "sight", sight),
    attack ? unitNumber(settlement, unit, "range", attack.range) : 0,
  );
  return {
    tile: settlement.units.columns.tile.get(unit),
    radius: Math.min(farthest, radius),
  };
}

function eyeOfBuilding(settlement: Settlement, building: number): Eye {
  const { buildings, land } = settlement;
  const { sight, attack, radius } = buildings.kindOf(building);
  const area = buildings.areaOf(building);
  const fromEdge = Math.max(
    buildingNumber(settlement, building, "sight", sight),
    attack ? buildingNumber(settlement, building, "range", attack.range) : 0,
  );
  return {
    tile: land.middleOf(area),
    radius: Math.min(
      farthest,
      Math.max(
        fromEdge + (Math.max(area.width, area.height) >> 1),
        radius > 0 ? radius + border : 0,
      ),
    ),
  };
}

/** Call when a unit has come, gone or changed its tile. */
export function look(settlement: Settlement, unit: number): void {
  const { sight, units } = settlement;
  const eye = units.exists(unit) ? eyeOfUnit(settlement, unit) : blind;
  sight
    .of(units.columns.seat.get(unit))
    .fog.shift(sight.unitEyes[unit] ?? blind, eye);
  sight.unitEyes[unit] = eye;
}

/** Call when a building has come to stand, or no longer does. */
export function lookFrom(settlement: Settlement, building: number): void {
  const { sight, buildings } = settlement;
  const eye = buildings.is(building, "standing")
    ? eyeOfBuilding(settlement, building)
    : blind;
  sight
    .of(buildings.columns.seat.get(building))
    .fog.shift(sight.buildingEyes[building] ?? blind, eye);
  sight.buildingEyes[building] = eye;
}

/** Call when how far things see may have changed. */
export function lookEverywhere(settlement: Settlement): void {
  for (let unit = 0; unit < settlement.units.count; unit++) {
    look(settlement, unit);
  }
  for (let building = 0; building < settlement.buildings.count; building++) {
    lookFrom(settlement, building);
  }
}

/** A building as it is now. */
export function sightingOf(
  { buildings }: Settlement,
  building: number,
): Sighting {
  const { kind, phase, health, built } = buildings.columns;
  const { cost, buildTicks } = buildings.kindOf(building);
  const isSite = buildings.is(building, "site");
  return {
    kind: kind.get(building),
    phase: phase.get(building),
    health: health.get(building),
    supplied: isSite
      ? percent(sum(buildings.stock.row(building)), sum(cost))
      : 100,
    built: isSite ? percent(built.get(building), buildTicks) : 100,
  };
}

/** Every team takes note of the other teams' buildings that it sees, and of those that it sees are gone. */
export function noteBuildings(settlement: Settlement): void {
  const { buildings, sight, land, teams } = settlement;
  for (let building = 0; building < buildings.count; building++) {
    const owners = teams[buildings.columns.seat.get(building)];
    const kind = buildings.columns.kind.get(building);
    let tiles: number[] | undefined;
    for (const [team, { fog, sightings }] of sight.teams) {
      const shape =
        kind === none ? (sightings.get(building)?.kind ?? none) : kind;
      if (team === owners || shape === none) {
        continue;
      }
      tiles ??= land.tilesOf(buildings.areaAs(building, shape));
      if (!tiles.some((tile) => fog.isVisible(tile))) {
        continue;
      }
      if (kind === none) {
        sightings.delete(building);
      } else {
        sightings.set(building, sightingOf(settlement, building));
      }
    }
  }
}

/** Call before a deposit is dug at, so that those who have seen it and do not now remember it as it was. */
export function rememberDeposit(
  { sight, land }: Settlement,
  tile: number,
): void {
  for (const { fog } of sight.teams.values()) {
    if (
      fog.isExplored(tile) &&
      !fog.isVisible(tile) &&
      !fog.staleDeposits.has(tile)
    ) {
      fog.staleDeposits.set(tile, [
        land.depositAt(tile),
        land.depositAmounts.get(tile),
      ]);
    }
  }
}
