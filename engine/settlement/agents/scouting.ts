import { Type } from "typebox";
import { Mapping, Reference } from "../../rules/fields.ts";
import type { Tile } from "../maps/plan.ts";
import { distance, foremost, ranked } from "./bearings.ts";
import type { Council } from "./council.ts";
import { leaf } from "./leaf.ts";
import type { OwnUnit } from "./outlook.ts";

/** Between two of the spots that a search visits. Whoever stands on each in turn has seen the whole map. */
const spacing = 8;
const spotsTried = 8;

function searchSpots({ outlook }: Council): Tile[] {
  const { width, height } = outlook.mapSize();
  const along = (side: number): number[] =>
    Array.from({ length: Math.ceil(side / spacing) }, (_, step) =>
      Math.min(side - 1, step * spacing + spacing / 2),
    );
  const columns = along(width);
  const spots: Tile[] = [];
  for (const y of along(height)) {
    for (const x of columns) {
      spots.push({ x, y });
    }
  }
  return spots;
}

/**
 * Sends a party to look at a spot that is out of sight: mostly an unexplored one
 * with a low score. It remembers no failure, so chance keeps it from trying one for ever.
 */
export function search(
  council: Council,
  party: readonly OwnUnit[],
  type: "move" | "attackMove",
  score: (spot: Tile) => number,
): boolean {
  const { outlook } = council;
  const unseen = searchSpots(council).filter(
    (spot) => !outlook.isVisible(spot),
  );
  const unexplored = foremost(
    spotsTried,
    unseen.filter((spot) => !outlook.isExplored(spot)),
    score,
  );
  const likely = unexplored.slice(council.random(3));
  const others = Array.from(
    { length: Math.min(spotsTried, unseen.length) },
    () => unseen[council.random(unseen.length)] ?? [],
  ).flat();
  const units = party.map(({ id }) => id);
  return [...(council.random(10) > 0 ? likely : []), ...others].some((spot) =>
    council.give({ type, units, ...spot }),
  );
}

export const scout = leaf(
  Mapping(
    { type: Type.Optional(Reference(["unit"])) },
    {
      shorthand: "type",
      description:
        "Has a unit of this kind explore, outward from home, and keeps it from later tasks. With `{}`, it takes the fastest that does not carry.",
    },
  ),
  (council, { type }) => {
    const { kinds, units, home } = council;
    const [rover] = ranked(
      units.filter(({ kind }) => {
        const { written, carries } = kinds.units.at(kind);
        return type === undefined
          ? carries === 0 && written.trades === undefined
          : written.id === type;
      }),
      ({ kind }) => -kinds.units.at(kind).pace,
    );
    if (!rover || !home) {
      return false;
    }
    council.engage([rover]);
    return (
      rover.isIdle &&
      search(
        council,
        [rover],
        "move",
        (spot) => distance(spot, rover) + distance(spot, home),
      )
    );
  },
);
