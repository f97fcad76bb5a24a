import { footprint } from "./buildings.ts";
import { none } from "./columns.ts";
import type { Plot } from "./economy/construction.ts";
import type { Area } from "./geometry.ts";
import { remark, type Remark } from "./remarks.ts";
import { lockOn } from "./research/standing.ts";
import type { Settlement } from "./settlement.ts";
import { knownDepositsNear } from "./sight/known.ts";

export interface Misfit extends Remark {
  /** The tiles at fault. */
  readonly tiles?: readonly number[];
}

/** Why nothing can stand on a tile, whoever owns it. */
function obstacleOn(
  { land, buildings, kinds }: Settlement,
  tile: number,
): Remark | undefined {
  const terrain = land.terrainAt(tile);
  if (land.covered.get(tile) !== none) {
    return remark("inTheWay", {
      obstacle: buildings.kindOf(land.covered.get(tile)).written.name,
    });
  }
  if (land.depositAt(tile) !== none) {
    return remark("inTheWay", {
      obstacle: kinds.deposits.at(land.depositAt(tile)).written.name,
    });
  }
  return terrain.blocked === true || terrain.unbuildable
    ? remark("groundUnfit", { terrain: terrain.name })
    : undefined;
}

/** Whether an area is wholly on the map, and free to stand on. */
export function isClear(settlement: Settlement, area: Area): boolean {
  const tiles = settlement.land.tilesOf(area);
  return (
    tiles.length === area.width * area.height &&
    !tiles.some((tile) => obstacleOn(settlement, tile))
  );
}

export function missingRequirement(
  settlement: Settlement,
  seat: number,
  kind: number,
): Remark | undefined {
  const { buildings, kinds } = settlement;
  const missing = kinds.buildings
    .at(kind)
    .requires.find((required) => buildings.countOf(seat, required) === 0);
  return missing === undefined
    ? lockOn(settlement, seat, kinds.buildings.at(kind).written.id)
    : remark("requiresBuilding", {
        building: kinds.buildings.at(missing).written.name,
      });
}

/** Why a seat cannot mark out a site here, if it cannot. */
export function misfitOf(
  settlement: Settlement,
  seat: number,
  plot: Plot,
): Misfit | undefined {
  const { land, kinds, territory } = settlement;
  if (plot.kind === none) {
    return remark("unknownKind");
  }
  const kind = kinds.buildings.at(plot.kind);
  const area = footprint(kind, plot.x, plot.y, plot.rotation);
  const tiles = land.tilesOf(area);
  const faultOf = (tile: number): Remark | undefined =>
    territory.isOwn(seat, tile)
      ? obstacleOn(settlement, tile)
      : remark("outsideTerritory");
  const faulty = tiles.filter(faultOf);
  const [first] = faulty;
  const fault =
    tiles.length < area.width * area.height
      ? remark("offTheMap")
      : first === undefined
        ? undefined
        : faultOf(first);
  if (fault) {
    return { ...fault, tiles: faulty };
  }
  const needsDeposits = kind.gathers.length > 0 && !kind.recipe;
  if (
    needsDeposits &&
    knownDepositsNear(settlement, seat, area, kind.range, kind.gathers)
      .length === 0
  ) {
    return remark("nothingInRange", {
      deposits: kind.gathers
        .map((deposit) => kinds.deposits.at(deposit).written.name)
        .join(", "),
    });
  }
  return missingRequirement(settlement, seat, plot.kind);
}
