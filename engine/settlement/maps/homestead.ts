import type { Size } from "../geometry.ts";
import { sum } from "../totals.ts";
import type { Dice } from "./dice.ts";
import type { Tile } from "./plan.ts";
import { cluster, disc, lengthOf } from "./shapes.ts";

const fullClearing = 7;
const usualRadius = 13;
const widestRadius = 40;

/** One of the deposits that every seat has, as an offset from its start. */
export interface HomeDeposit extends Tile {
  /** A position in the list of counts. */
  readonly kind: number;
}

/**
 * The tiles between the clearing and `radius` on one side of a lane, in order
 * round the start. The lane runs along the map, so that even a homestead as
 * wide as the map does not cut it in two.
 */
function halfRing(radius: number): Tile[] {
  const clearing = Math.min(fullClearing, Math.ceil((radius * 3) / 5));
  return disc(radius)
    .filter((tile) => tile.y > 1 && lengthOf(tile) > clearing)
    .sort((first, second) => first.x * second.y - first.y * second.x);
}

/** The tiles that a cluster needs, with open ground between it and the next. */
function roomFor(count: number): number {
  return count + (count >> 2) + 14;
}

interface Half {
  readonly kinds: { readonly kind: number; readonly count: number }[];
  need: number;
}

/** Shares the kinds between the two sides of the lane, as evenly as it can. */
function halves(counts: readonly number[]): Half[] {
  const near: Half = { kinds: [], need: 0 };
  const far: Half = { kinds: [], need: 0 };
  const largestFirst = counts
    .map((count, kind) => ({ kind, count }))
    .filter(({ count }) => count > 0)
    .sort((first, second) => second.count - first.count);
  for (const entry of largestFirst) {
    const half = near.need <= far.need ? near : far;
    half.kinds.push(entry);
    half.need += roomFor(entry.count);
  }
  return [near, far];
}

/** The radius that holds these clusters round a full clearing. */
export function homesteadRadius(counts: readonly number[]): number {
  const need = Math.max(...halves(counts).map((half) => half.need));
  let radius = usualRadius;
  while (radius < widestRadius && halfRing(radius).length < need) {
    radius++;
  }
  return radius;
}

/** Gives each kind a slice of the ring and a cluster in it. If the ring is too small, the clusters are cut down. */
export function layOutHomestead(
  size: Size,
  counts: readonly number[],
  radius: number,
  dice: Dice,
): HomeDeposit[] {
  const ring = halfRing(radius);
  const firstSide = dice(2);
  return halves(counts).flatMap(({ kinds, need }, half) => {
    const side = half === firstSide ? 1 : -1;
    const arc = dice(2) === 0 ? ring : ring.toReversed();
    let used = 0;
    return kinds.flatMap(({ kind, count }) => {
      const from = Math.floor((arc.length * used) / need);
      used += roomFor(count);
      const slice = arc.slice(from, Math.floor((arc.length * used) / need));
      const spare = Math.max(0, slice.length - roomFor(count));
      const room = slice.slice(dice(spare + 1)).slice(0, roomFor(count));
      const middle = {
        x: Math.round(sum(room.map(({ x }) => x)) / room.length),
        y: Math.round(sum(room.map(({ y }) => y)) / room.length),
      };
      return cluster(room, middle, count, dice).map(({ x, y }) =>
        size.width >= size.height
          ? { kind, x, y: y * side }
          : { kind, x: y * side, y: x },
      );
    });
  });
}
