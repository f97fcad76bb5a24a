import { ranks, setStraight, type Place, type Way } from "./graph.ts";
import { Spanner } from "./spanner.ts";

/** Rooms of one floor that compass exits tie together, nearest to the first room first. */
export type Wing = readonly [Place, ...Place[]];

/** Splits the rooms into wings, and sketches each with every corridor one cell long. */
export function findWings(places: readonly Place[]): Wing[] {
  claimSides(places);
  const spanner = new Spanner(places.length, (way) =>
    way.isStraight ? way.rank : null,
  );
  const wings: Wing[] = [];
  for (const root of places) {
    const wing: [Place, ...Place[]] = [root];
    const isNew = spanner.span(root, ({ from, to, x, y }) => {
      to.x = from.x + x;
      to.y = from.y + y;
      wing.push(to);
    });
    if (isNew) wings.push(wing);
  }
  return wings;
}

/**
 * Lets one straight corridor leave each side and corner of a room. A second
 * would have to run through the room at the end of the first.
 */
function claimSides(places: readonly Place[]): void {
  const byRank = Object.values(ranks).map((): Way[] => []);
  for (const place of places) {
    for (const way of place.ways) {
      if (isCorridor(way)) byRank[way.rank]?.push(way);
    }
  }
  const claimed = new Uint8Array(places.length * 9);
  for (const ways of byRank) {
    for (const way of ways) {
      if (claimed[sideOf(way)] || claimed[sideOf(way.back)]) continue;
      claimed[sideOf(way)] = claimed[sideOf(way.back)] = 1;
      setStraight(way, true);
    }
  }
}

/** True for one of the two ways of each passage that has a heading and stays on its floor. */
function isCorridor({ from, to, x, y }: Way): boolean {
  return from.index < to.index && from.floor === to.floor && (x | y) !== 0;
}

function sideOf({ from, x, y }: Way): number {
  return from.index * 9 + (y + 1) * 3 + (x + 1);
}
