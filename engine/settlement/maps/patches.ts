import type { Size } from "../geometry.ts";
import { heightRange } from "./relief.ts";

/** Gives a value to the `count` highest of the `free` tiles, or a few more. */
export function coverHighest(
  layer: Uint16Array,
  value: number,
  heights: Int16Array,
  free: Uint8Array,
  count: number,
): void {
  const tally = new Int32Array(heightRange);
  for (let index = 0; index < free.length; index++) {
    const height = heights[index] ?? 0;
    tally[height] = (tally[height] ?? 0) + (free[index] ?? 0);
  }
  let level = heightRange;
  for (let taken = 0; taken < count && level > 0;) {
    taken += tally[--level] ?? 0;
  }
  for (let index = 0; index < free.length; index++) {
    if ((heights[index] ?? 0) >= level && free[index] === 1) {
      layer[index] = value;
    }
  }
}

/** Marks the tiles that are in no square of four alike: specks, slivers and pinholes. */
export function specks(
  { width, height }: Size,
  tiles: Uint16Array,
): Uint8Array {
  const marks = new Uint8Array(tiles.length).fill(1);
  for (let y = 1; y < height; y++) {
    for (let index = y * width + 1; index < (y + 1) * width; index++) {
      const tile = tiles[index];
      const above = index - width;
      if (
        tiles[index - 1] === tile &&
        tiles[above] === tile &&
        tiles[above - 1] === tile
      ) {
        marks[index] = marks[index - 1] = marks[above] = marks[above - 1] = 0;
      }
    }
  }
  return marks;
}
