import type { Settlement } from "../settlement.ts";
import type { Improvable } from "./numbers.ts";

/** One of a unit's numbers, such as its damage, with its owner's technologies. */
export function unitNumber(
  { knowledge, units: { columns } }: Settlement,
  unit: number,
  number: Improvable,
  base: number,
): number {
  return knowledge.improved(
    columns.seat.get(unit),
    "units",
    columns.kind.get(unit),
    number,
    base,
  );
}

/** The same for a building. */
export function buildingNumber(
  { knowledge, buildings: { columns } }: Settlement,
  building: number,
  number: Improvable,
  base: number,
): number {
  return knowledge.improved(
    columns.seat.get(building),
    "buildings",
    columns.kind.get(building),
    number,
    base,
  );
}
