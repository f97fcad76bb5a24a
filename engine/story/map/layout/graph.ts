import { compass, type Heading } from "../compass.ts";

export interface LayoutRoom {
  readonly id: string;
  readonly exits: readonly { direction: string; to: string }[];
}

export type Axis = "x" | "y";

/** A room while it is being laid out. */
export interface Place {
  readonly id: string;
  readonly index: number;
  readonly ways: Way[];
  x: number;
  y: number;
  floor: number;
}

/** How far a passage is trusted where the exits contradict each other: lowest first. */
export const ranks = {
  stairs: 0,
  corridor: 1,
  oneWayStairs: 2,
  bend: 3,
  oneWayCorridor: 4,
  word: 5,
} as const;

/** All the exits between two rooms, in both directions, as seen from one of them. */
export class Way {
  readonly from: Place;
  readonly to: Place;
  readonly back: Way;
  rank: number = ranks.word;
  /** The sign of the step along each axis; both are 0 without a compass exit. */
  x = 0;
  y = 0;
  climb = 0;
  /** The layout has promised that the far room lies exactly on this heading. */
  isStraight = false;
  /** A bit for each direction in which `from` has an exit to `to`. */
  exits = 0;

  constructor(from: Place, to: Place, back?: Way) {
    this.from = from;
    this.to = to;
    this.back = back ?? new Way(to, from, this);
    from.ways.push(this);
  }
}

const bits = new Map(
  [...compass.keys(), "up", "down"].map((name, index) => [name, 1 << index]),
);
const headings = [...compass.values()];
const compassBits = 0xff;
const upBit = 1 << 8;
const downBit = 1 << 9;

/** The rooms as a graph, `start` first. Loops and exits to unknown rooms are left out. */
export function connect(rooms: readonly LayoutRoom[], start: string): Place[] {
  const byId = new Map<string, Place>();
  const first = rooms.filter(({ id }) => id === start);
  for (const { id } of first.concat(rooms)) {
    if (byId.has(id)) continue;
    byId.set(id, { id, index: byId.size, ways: [], x: 0, y: 0, floor: 0 });
  }

  const passages: Way[] = [];
  const latestTo = new Array<Way | null>(byId.size).fill(null);
  for (const room of rooms) {
    const from = byId.get(room.id);
    if (!from) continue;
    for (const way of from.ways) latestTo[way.to.index] = way;
    for (const exit of room.exits) {
      const to = byId.get(exit.to);
      if (!to || to === from) continue;
      let way: Way | null | undefined = latestTo[to.index];
      if (way?.from !== from) {
        way = new Way(from, to);
        latestTo[to.index] = way;
        passages.push(way);
      }
      way.exits |= bits.get(exit.direction) ?? 0;
    }
  }
  passages.forEach(interpret);
  return [...byId.values()];
}

/** Settles on one heading and one climb for a passage. */
function interpret(way: Way): void {
  const { back } = way;
  const there = way.exits & compassBits;
  const turned = turnAround(back.exits & compassBits);
  if (there & turned) {
    head(way, firstHeading(there & turned), ranks.corridor);
  } else if (there && turned) {
    head(way, bend(firstHeading(there), firstHeading(turned)), ranks.bend);
  } else if (there | turned) {
    head(way, firstHeading(there | turned), ranks.oneWayCorridor);
  }

  const rise = climbOf(way) - climbOf(back);
  const rank = Math.abs(rise) === 2 ? ranks.stairs : ranks.oneWayStairs;
  if (rise !== 0 && rank < way.rank) {
    way.rank = back.rank = rank;
    way.climb = Math.sign(rise);
    back.climb = -way.climb;
  }
}

function head(way: Way, { x, y }: Heading, rank: number): void {
  way.rank = way.back.rank = rank;
  way.x = x;
  way.y = y;
  way.back.x = 0 - x;
  way.back.y = 0 - y;
}

/** Leaving by the north and arriving from the west puts a room to the northeast. */
function bend(leaving: Heading, arriving: Heading): Heading {
  const x = Math.sign(leaving.x + arriving.x);
  const y = Math.sign(leaving.y + arriving.y);
  return x || y ? { x, y } : leaving;
}

function turnAround(directions: number): number {
  return ((directions << 4) | (directions >> 4)) & compassBits;
}

function firstHeading(directions: number): Heading {
  return headings[31 - Math.clz32(directions & -directions)] ?? { x: 0, y: 0 };
}

function climbOf({ exits }: Way): number {
  return (exits & upBit ? 1 : 0) - (exits & downBit ? 1 : 0);
}

/** The sign that a way's step must have along an axis, or null if it is free. */
export function promised(way: Way, axis: Axis): number | null {
  if (!way.isStraight) return null;
  return axis === "x" ? way.x : way.y;
}

export function setStraight(way: Way, isStraight: boolean): void {
  way.isStraight = way.back.isStraight = isStraight;
}
