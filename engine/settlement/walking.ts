import { claim } from "./economy/claims.ts";
import { diagonalStep, straightStep } from "./kinds.ts";
import type { Land } from "./land.ts";
import { paceOf } from "./research/improved.ts";
import type { Settlement } from "./settlement.ts";
import { look } from "./sight/looking.ts";
import { gaits } from "./units.ts";

/** The most search work begun in one tick. It is a count and not a time, so that every machine does the same. */
const searchBudget = 50_000;

export function stepLength(land: Land, tile: number, next: number): number {
  return land.xOf(tile) !== land.xOf(next) && land.yOf(tile) !== land.yOf(next)
    ? diagonalStep
    : straightStep;
}

/** Sends a unit to a tile. It stands again when it is there, or when it finds that it cannot get there. */
export function setOut(
  settlement: Settlement,
  unit: number,
  spot: number,
): void {
  const { columns, paths, pathQueue } = settlement.units;
  claim(settlement, unit, { spot });
  paths.delete(unit);
  if (columns.gait.get(unit) !== gaits.awaitingPath) {
    columns.gait.set(unit, gaits.awaitingPath);
    pathQueue.push(unit);
  }
}

/** It finishes the step that it is taking, and no more. */
export function halt(settlement: Settlement, unit: number): void {
  const { columns, paths } = settlement.units;
  paths.delete(unit);
  columns.gait.set(unit, gaits.standing);
  claim(settlement, unit, { spot: columns.next.get(unit) });
}

export function findPaths(settlement: Settlement): void {
  const { columns, paths, pathQueue } = settlement.units;
  let work = 0;
  let served = 0;
  for (const unit of pathQueue) {
    if (work >= searchBudget) {
      break;
    }
    served++;
    if (columns.gait.get(unit) === gaits.awaitingPath) {
      const navigation = settlement.navigationOf(unit);
      const before = navigation.work;
      const path = navigation.findPath(
        columns.next.get(unit),
        columns.spot.get(unit),
      );
      work += navigation.work - before;
      if (path) {
        paths.set(unit, path);
        columns.gait.set(unit, gaits.walking);
      } else {
        halt(settlement, unit);
      }
    }
  }
  pathQueue.splice(0, served);
}

/** Picks the next tile of the path. Each step is checked as it is begun, since buildings come and go. */
function beginStep(settlement: Settlement, unit: number, tile: number): void {
  const { land, units } = settlement;
  const path = units.paths.get(unit) ?? [];
  if (path.at(-1) === tile) {
    path.pop();
  }
  const corner = path.at(-1);
  if (corner === undefined) {
    halt(settlement, unit);
    return;
  }
  const across = Math.sign(land.xOf(corner) - land.xOf(tile));
  const down = Math.sign(land.yOf(corner) - land.yOf(tile)) * land.width;
  const navigation = settlement.navigationOf(unit);
  if (
    navigation.isOpen(tile + across + down) &&
    navigation.isOpen(tile + across) &&
    navigation.isOpen(tile + down)
  ) {
    units.columns.next.set(unit, tile + across + down);
  } else {
    setOut(settlement, unit, units.columns.spot.get(unit));
  }
}

/** One tick of a unit's walk. Returns whether it is still on its way. */
export function walk(settlement: Settlement, unit: number): boolean {
  const { tile, next, progress, gait } = settlement.units.columns;
  if (tile.get(unit) === next.get(unit) && gait.get(unit) === gaits.walking) {
    beginStep(settlement, unit, tile.get(unit));
  }
  if (tile.get(unit) === next.get(unit)) {
    return gait.get(unit) !== gaits.standing;
  }
  const gone = progress.get(unit) + paceOf(settlement, unit);
  const beyond =
    gone - stepLength(settlement.land, tile.get(unit), next.get(unit));
  if (beyond >= 0) {
    tile.set(unit, next.get(unit));
    look(settlement, unit);
    if (gait.get(unit) === gaits.walking) {
      beginStep(settlement, unit, tile.get(unit));
    }
  }
  progress.set(
    unit,
    beyond < 0 ? gone : tile.get(unit) === next.get(unit) ? 0 : beyond,
  );
  return true;
}
