import { heightRange } from "./relief.ts";
import type { Size } from "./shapes.ts";

/** Marks the `count` highest of the `free` tiles, or a few more. */
export function highest(
  heights: Int16Array,
  free: Uint8Array,
  count: number,
): Uint8Array {
  const tally = new Int32Array(heightRange);
  for (let index = 0; index < free.length; index++) {
    const height = heights[index] ?? 0;
    tally[height] = (tally[height] ?? 0) + (free[index] ?? 0);
  }
  let level = heightRange;
  for (let taken = 0; taken < count && level > 0;) {
    taken += tally[--level] ?? 0;
  }
  const marks = new Uint8Array(free.length);
  for (let index = 0; index < free.length; index++) {
    marks[index] = (heights[index] ?? 0) >= level ? (free[index] ?? 0) : 0;
  }
  return marks;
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
