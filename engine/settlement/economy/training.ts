import { none } from "../columns.ts";
import { giveErrand } from "../errands.ts";
import { addUnit } from "../people.ts";
import { trainingTicks } from "../research/improved.ts";
import type { Settlement } from "../settlement.ts";
import { openTileBy } from "../spots.ts";
import { errands } from "../units.ts";
import { refund } from "./stores.ts";

export const longestQueue = 10;

/** Returns the kind that was at that place in the queue, if one was. */
function dequeue(
  { buildings }: Settlement,
  building: number,
  position: number,
): number | undefined {
  const queue = buildings.queues.get(building) ?? [];
  const [kind] = queue.splice(position, 1);
  if (position === 0) {
    buildings.columns.trained.set(building, 0);
  }
  if (queue.length === 0) {
    buildings.queues.delete(building);
  }
  return kind;
}

/** Takes a unit off the queue. Its cost lies at the building again. */
export function refundTraining(
  settlement: Settlement,
  building: number,
  position: number,
): void {
  const kind = dequeue(settlement, building, position);
  if (kind !== undefined) {
    refund(settlement, building, settlement.kinds.units.at(kind).cost);
  }
}

export function hasHousing(
  { units, buildings }: Settlement,
  seat: number,
): boolean {
  return units.population.get(seat) < buildings.estateOf(seat).housing;
}

/** Where a new unit would appear: on any free edge, toward the rally point or else at the front. */
export function doorOf(
  { buildings, land }: Settlement,
  building: number,
): number {
  const area = buildings.areaOf(building);
  const rally = buildings.columns.rally.get(building);
  const front = land.tileAt(
    area.x + (area.width >> 1),
    area.y + area.height - 1,
  );
  return openTileBy(land, area, rally === none ? front : rally, 1);
}

export function train(settlement: Settlement): void {
  const { buildings, kinds } = settlement;
  const { seat: seats, trained, rally } = buildings.columns;
  for (const building of [...buildings.queues.keys()].sort(
    (first, second) => first - second,
  )) {
    const seat = seats.get(building);
    const [kind = none] = buildings.queues.get(building) ?? [];
    const { written } = kinds.units.at(kind);
    const trainTicks = trainingTicks(settlement, building, kind);
    if (!hasHousing(settlement, seat)) {
      continue;
    }
    trained.set(building, Math.min(trainTicks, trained.get(building) + 1));
    const door =
      trained.get(building) === trainTicks
        ? doorOf(settlement, building)
        : none;
    if (door !== none) {
      const unit = addUnit(settlement, seat, kind, door);
      if (rally.get(building) !== none) {
        giveErrand(settlement, unit, errands.send, rally.get(building), false);
      }
      dequeue(settlement, building, 0);
      settlement.witness(seat, `trained:${written.id}`, 1);
    }
  }
}
