import type { Size } from "../geometry.ts";
import type { Dice } from "./dice.ts";
import type { Tile } from "./plan.ts";

export function squaredDistance(from: Tile, to: Tile): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return across * across + down * down;
}

/** The distance of an offset, to the nearest tile. */
export function lengthOf({ x, y }: Tile): number {
  let length = Math.max(Math.abs(x), Math.abs(y));
  while (length * (length + 1) < x * x + y * y) {
    length++;
  }
  return length;
}

/** The offsets that are at most `radius` long. */
export function disc(radius: number): Tile[] {
  const offsets: Tile[] = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      offsets.push({ x, y });
    }
  }
  return offsets.filter((offset) => lengthOf(offset) <= radius);
}

/** A tile's position in a map's arrays, or -1 if it is off the map. */
export function indexAt({ width, height }: Size, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

/** The `count` tiles of `room` that make an oval about `middle`. */
export function cluster(
  room: readonly Tile[],
  middle: Tile,
  count: number,
  dice: Dice,
): Tile[] {
  const [wide, tall, slant] = [6 + dice(6), 6 + dice(6), dice(7) - 3];
  // In quarters of a tile: an oval about the very middle of one would be a cross or a square.
  const [left, up] = [2 * dice(2) - 1, 2 * dice(2) - 1];
  const remoteness = (tile: Tile): number => {
    const x = 4 * (tile.x - middle.x) + left;
    const y = 4 * (tile.y - middle.y) + up;
    return wide * x * x + tall * y * y + slant * x * y;
  };
  return room
    .toSorted((first, second) => remoteness(first) - remoteness(second))
    .slice(0, count);
}
