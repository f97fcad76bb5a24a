import { promised, type Axis, type Place } from "./graph.ts";
import type { Wing } from "./wings.ts";

/** Rooms that must share a coordinate: a column along x, a row along y. */
export interface Lane {
  readonly places: Place[];
  /** The lanes that corridors lead on to, once for each corridor. */
  readonly next: Lane[];
  /** Lanes that must stay further on, or they would touch this one. */
  clearOf: Lane[];
  /** Decides between lanes that want the same coordinate. */
  readonly lean: number;
  at: number;
  /** Counts the lanes before it while they are being ordered. */
  waiting: number;
  /** The lanes that move with it while they are being tightened. */
  block: Lane[];
}

/**
 * A wing's lanes along one axis, each moved on from the sketch as far as its
 * corridors demand. Null if they demand that a lane come after itself.
 */
export function findLanes(
  wing: Wing,
  axis: Axis,
  laneOf: (Lane | null)[],
): Lane[] | null {
  for (const place of wing) laneOf[place.index] = null;
  const lanes: Lane[] = [];
  for (const first of wing) {
    if (laneOf[first.index]) continue;
    // A lane found later stops short of one found earlier, so that a branch
    // that curls back does not cross its own stem.
    const entrance = first.ways.find(
      (way) => promised(way, axis) && laneOf[way.to.index],
    );
    const lane: Lane = {
      places: [first],
      next: [],
      clearOf: [],
      lean: (entrance?.[axis] ?? 0) * lanes.length,
      at: first[axis],
      waiting: 0,
      block: [],
    };
    laneOf[first.index] = lane;
    for (const place of lane.places) {
      for (const way of place.ways) {
        if (promised(way, axis) !== 0 || laneOf[way.to.index]) continue;
        laneOf[way.to.index] = lane;
        lane.places.push(way.to);
      }
    }
    lanes.push(lane);
  }

  for (const place of wing) {
    for (const way of place.ways) {
      const next = promised(way, axis) === 1 && laneOf[way.to.index];
      if (!next) continue;
      laneOf[place.index]?.next.push(next);
      next.waiting++;
    }
  }

  const ordered = lanes.filter(({ waiting }) => waiting === 0);
  for (const lane of ordered) {
    for (const next of lane.next) {
      next.at = Math.max(next.at, lane.at + 1);
      if (--next.waiting === 0) ordered.push(next);
    }
  }
  return ordered.length === lanes.length ? ordered : null;
}

/** Moves lanes on until no two that lie side by side share a coordinate. */
export function separate(lanes: Lane[], across: Axis): void {
  lanes.sort((a, b) => a.at - b.at || a.lean - b.lean);
  const spans = lanes.map((lane, order) => {
    let from = Infinity;
    let to = -Infinity;
    for (const place of lane.places) {
      from = Math.min(from, place[across]);
      to = Math.max(to, place[across]);
    }
    lane.clearOf = [];
    return { lane, order, from, to };
  });

  // Sweep across the lanes. Each need only keep clear of its two neighbours
  // at the point where it begins: the rest follows from theirs.
  const open: typeof spans = [];
  for (const span of spans.sort((a, b) => a.from - b.from)) {
    let low = 0;
    let high = open.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((open[middle]?.order ?? 0) < span.order) low = middle + 1;
      else high = middle;
    }
    while ((open[low - 1]?.to ?? Infinity) < span.from) low--;
    while ((open[high]?.to ?? Infinity) < span.from) high++;
    open[low - 1]?.lane.clearOf.push(span.lane);
    const after = open[high];
    if (after) span.lane.clearOf.push(after.lane);
    open.splice(low, high - low, span);
  }

  for (const lane of lanes) {
    for (const next of lane.next) next.at = Math.max(next.at, lane.at + 1);
    for (const next of lane.clearOf) next.at = Math.max(next.at, lane.at + 1);
  }
}
