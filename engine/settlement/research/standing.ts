import { none } from "../columns.ts";
import type { Kinds } from "../kinds.ts";
import { remark, type Remark } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";

export function technologyName(
  { technologies }: Kinds,
  technology: number,
): string {
  return technologies.at(technology).written.name;
}

/** The building at which a seat is researching it, or `none`. */
export function placeOfStudy(
  { knowledge, buildings }: Settlement,
  seat: number,
  technology: number,
): number {
  for (const [building, study] of knowledge.studies) {
    if (
      study.technology === technology &&
      buildings.columns.seat.get(building) === seat
    ) {
      return building;
    }
  }
  return none;
}

/** A known technology that excludes this one, or one that it still needs; or `none`. */
export function ruledOutBy(
  { knowledge, kinds }: Settlement,
  seat: number,
  technology: number,
): number {
  const needed = new Set([technology]);
  for (const one of needed) {
    if (!knowledge.has(seat, one)) {
      const { rivals, requires } = kinds.technologies.at(one);
      const rival = rivals.find((other) => knowledge.has(seat, other));
      if (rival !== undefined) {
        return rival;
      }
      requires.forEach((required) => needed.add(required));
    }
  }
  return none;
}

/** What in the tree keeps a seat from a technology, whatever buildings and goods it has. */
export function obstacleInTree(
  settlement: Settlement,
  seat: number,
  technology: number,
): Remark | undefined {
  const { knowledge, kinds } = settlement;
  const { requires, rivals } = kinds.technologies.at(technology);
  const naming = (code: Remark["code"], ...named: number[]): Remark =>
    remark(code, {
      technology: named.map((one) => technologyName(kinds, one)).join(", "),
    });
  if (knowledge.has(seat, technology)) {
    return remark("alreadyKnown");
  }
  const chosen = ruledOutBy(settlement, seat, technology);
  if (chosen !== none) {
    return naming("ruledOut", chosen);
  }
  const begun = [technology, ...rivals].find(
    (one) => placeOfStudy(settlement, seat, one) !== none,
  );
  if (begun !== undefined) {
    return naming(begun === technology ? "alreadyBegun" : "rivalBegun", begun);
  }
  const missing = requires.filter((one) => !knowledge.has(seat, one));
  return missing.length > 0
    ? naming("requiresTechnology", ...missing)
    : undefined;
}

/** Why a seat cannot have a building or unit yet, if technologies unlock it and none of them is known. */
export function lockOn(
  { knowledge, kinds }: Settlement,
  seat: number,
  id: string,
): Remark | undefined {
  const keys = kinds.content.technologies.filter(({ unlocks }) =>
    unlocks?.includes(id),
  );
  const isOpen =
    keys.length === 0 ||
    keys.some((key) =>
      knowledge.has(seat, kinds.technologies.positionOf(key.id)),
    );
  return isOpen
    ? undefined
    : remark("requiresTechnology", {
        technology: keys.map(({ name }) => name).join(" / "),
      });
}
