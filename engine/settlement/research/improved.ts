import type { Settlement } from "../settlement.ts";
import type { Improvable } from "./numbers.ts";

type Reader = (
  settlement: Settlement,
  id: number,
  number: Improvable,
  base: number,
) => number;

function readerOf(sort: "units" | "buildings"): Reader {
  return (settlement, id, number, base) => {
    const { seat, kind } = settlement[sort].columns;
    return settlement.knowledge.improved(
      seat.get(id),
      sort,
      kind.get(id),
      number,
      base,
    );
  };
}

/** One of a unit's numbers, such as its damage, with its owner's technologies. */
export const unitNumber = readerOf("units");
export const buildingNumber = readerOf("buildings");

/** Nobody takes more than one step in a tick. */
const fastestPace = 999;

export function paceOf(settlement: Settlement, unit: number): number {
  const { pace } = settlement.units.kindOf(unit);
  return Math.min(fastestPace, unitNumber(settlement, unit, "speed", pace));
}

/** How much a worker or a cart can carry. */
export function fullLoadOf(settlement: Settlement, unit: number): number {
  const { carries, written } = settlement.units.kindOf(unit);
  return unitNumber(
    settlement,
    unit,
    "carrying",
    carries || (written.trades ?? 0),
  );
}

/** How long a worker takes to gather so much from the deposit on a tile. */
export function gatheringTicks(
  { knowledge, units, land, kinds }: Settlement,
  unit: number,
  tile: number,
  amount: number,
): number {
  const kind = land.depositAt(tile);
  return knowledge.hastened(
    units.columns.seat.get(unit),
    "deposits",
    kind,
    "gathering",
    amount * kinds.deposits.at(kind).ticks,
  );
}

/** The work in a round of a building's recipe. */
export function roundTicks(
  { knowledge, buildings }: Settlement,
  building: number,
): number {
  const { seat, kind } = buildings.columns;
  return knowledge.hastened(
    seat.get(building),
    "buildings",
    kind.get(building),
    "production",
    buildings.kindOf(building).recipe?.ticks ?? 0,
  );
}

/** How long a building takes to train a kind of unit. */
export function trainingTicks(
  { knowledge, buildings, kinds }: Settlement,
  building: number,
  kind: number,
): number {
  return knowledge.hastened(
    buildings.columns.seat.get(building),
    "units",
    kind,
    "training",
    kinds.units.at(kind).trainTicks,
  );
}
