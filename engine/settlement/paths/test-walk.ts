import type { Ground } from "./test-dijkstra.ts";

/** Walks a path step by step, for checks. Returns its length in tiles, and throws if it breaks a rule. */
export function walk(
  ground: Ground,
  from: number,
  to: number,
  corners: readonly number[],
): number {
  const { width } = ground;
  let tile = from;
  let length = 0;
  for (const corner of corners.toReversed()) {
    const across = (corner % width) - (tile % width);
    const down = Math.floor(corner / width) - Math.floor(tile / width);
    const diagonal = across !== 0 && down !== 0;
    if (corner === tile || (diagonal && Math.abs(across) !== Math.abs(down))) {
      throw new Error(`No line leads from tile ${tile} to ${corner}.`);
    }
    const sideways = Math.sign(across);
    const onwards = Math.sign(down) * width;
    while (tile !== corner) {
      const touched = [sideways, onwards, sideways + onwards];
      if (!touched.every((step) => ground.isOpen(tile + step))) {
        throw new Error(`The step from tile ${tile} to ${corner} is blocked.`);
      }
      tile += sideways + onwards;
      length += diagonal ? Math.SQRT2 : 1;
    }
  }
  if (tile !== to) throw new Error(`The path ends at ${tile}, not ${to}.`);
  return length;
}
