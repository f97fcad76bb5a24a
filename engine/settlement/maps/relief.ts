import type { Size } from "../geometry.ts";
import type { Dice } from "./dice.ts";
import { disc, indexAt, lengthOf, squaredDistance } from "./shapes.ts";
import { belt, beside, type Starts } from "./starts.ts";

/** Heights are from 0 to one less than this. */
export const heightRange = 8192;

/** How many tiles a change near a start takes to fade out. */
const fade = 6;

/** Doubles a grid along a smooth curve, dropping the edge that has no neighbour. */
function refine(coarse: Int16Array, stride: number, size: Size): Int16Array {
  const fine = new Int16Array(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    const lower = 1 + 2 * (y & 1);
    for (let x = 0; x < size.width; x++) {
      const right = 1 + 2 * (x & 1);
      const at = (y >> 1) * stride + (x >> 1);
      const above =
        (coarse[at] ?? 0) * (4 - right) + (coarse[at + 1] ?? 0) * right;
      const below =
        (coarse[at + stride] ?? 0) * (4 - right) +
        (coarse[at + stride + 1] ?? 0) * right;
      fine[y * size.width + x] = (above * (4 - lower) + below * lower) >> 4;
    }
  }
  return fine;
}

/** Noise with one octave for each of `strengths`, from the finest, which is a tile wide. */
export function noise(
  size: Size,
  strengths: readonly number[],
  dice: Dice,
): Int16Array {
  const [strength = 0, ...coarser] = strengths;
  const half = { width: (size.width >> 1) + 2, height: (size.height >> 1) + 2 };
  const heights =
    coarser.length === 0
      ? new Int16Array(size.width * size.height)
      : refine(noise(half, coarser, dice), half.width, size);
  for (let index = 0; strength > 0 && index < heights.length; index++) {
    heights[index] = (heights[index] ?? 0) + dice(strength);
  }
  return heights;
}

/** How far the land is alike before it fades: halfway to the next start, and no farther than a town spreads. */
function reachOf({ tiles, radius }: Starts): number {
  let reach = radius + belt + 2 * fade;
  for (const [index, tile] of tiles.entries()) {
    for (const other of tiles.slice(0, index)) {
      while (4 * reach * reach > squaredDistance(tile, other)) {
        reach--;
      }
    }
  }
  return reach;
}

/** Rolling heights, whose highest parts become a lake or a wood. */
export function relief(size: Size, dice: Dice): Int16Array {
  const isLarge = Math.min(size.width, size.height) >= 160;
  const broad = isLarge ? [1800, 1900] : [1100];
  return noise(size, [0, 300, 700, 1400, ...broad], dice);
}

/**
 * A relief for what is in the way of a town. It is the same about every start,
 * so that seats have like room, and it sinks towards them, so that a shore
 * bends away instead of being cut off by a circle.
 */
export function fairRelief(size: Size, starts: Starts, dice: Dice): Int16Array {
  const heights = relief(size, dice);
  const original = heights.slice();
  const reach = reachOf(starts);
  const open = starts.radius + belt;
  // From the outside in, so that where two starts' land meets, the nearer has the last word.
  const offsets = disc(Math.max(reach, open) + fade).sort(
    (first, second) => lengthOf(second) - lengthOf(first),
  );
  for (const offset of offsets) {
    const distance = lengthOf(offset);
    const likeness = Math.max(0, Math.min(fade, reach + fade - distance));
    const nearness = Math.max(0, Math.min(fade, open + fade - distance));
    let model: number | undefined;
    for (const start of starts.tiles) {
      const { x, y } = beside(size, start, offset);
      const index = indexAt(size, x, y);
      if (index >= 0) {
        model ??= original[index] ?? 0;
        const blend =
          model * likeness + (heights[index] ?? 0) * (fade - likeness);
        heights[index] = Math.max(
          0,
          Math.floor(blend / fade) - 24 * nearness * nearness,
        );
      }
    }
  }
  return heights;
}
