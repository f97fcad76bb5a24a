import type { Point } from "../../../engine/settlement/geometry.ts";

/** Each tile is an order, and a shared match takes only so many a second. */
const longestLine = 50;

/** The tiles from one towards another. They may meet only at a corner, which nobody can walk through. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: Math.min(steps + 1, longestLine) }, (_, step) => {
    const along = step / Math.max(1, steps);
    return {
      x: Math.round(from.x + across * along),
      y: Math.round(from.y + down * along),
    };
  });
}
