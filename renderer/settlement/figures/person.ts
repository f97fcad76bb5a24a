import type { Figure } from "../drawing/atlas.ts";
import { inks, type Pen } from "../drawing/pen.ts";
import { paintAt } from "./standing.ts";

/** How far a unit leans forward in each pose, in radians. */
export const leans = [0, -0.07, 0.09, -0.16, 0.32] as const;
export const poses = {
  still: 0,
  /** The frames of a stride, and of a stroke of work. */
  walking: [1, 0, 2, 0],
  working: [0, 3, 3, 4, 4, 0],
} as const;

const loadSize = 0.56;

/** A unit in a pose, with what it carries held up where a crowd does not hide it. */
export function person(
  body: Figure,
  load: Figure | null,
  pose: number,
  mirrored: boolean,
): Figure {
  const forward = mirrored ? -1 : 1;
  const lean = leans[pose] ?? 0;
  // A cell is no larger than it must be, since thousands are copied for a frame.
  const reach = body.right + Math.abs(lean) * body.up * 0.6 + (load ? 2 : 0);
  return {
    left: reach,
    right: reach,
    up: body.up + (load ? 9 : 0),
    down: Math.abs(lean) * 8,
    paint(pen) {
      pen.translate(0, -3);
      pen.rotate(lean * forward);
      pen.translate(0, 3);
      body.paint(pen);
      if (load) {
        paintHaloed(pen, load, forward * 7, 10 - body.up);
      }
    },
  };
}

function paintHaloed(pen: Pen, load: Figure, x: number, y: number): void {
  // Shadows are measured in pixels, whatever the pen's scale.
  const { a, b } = pen.getTransform();
  const spread = Math.max(1, Math.hypot(a, b) * 0.8);
  pen.shadowColor = inks.paper;
  for (const [right, down] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ] as const) {
    pen.shadowOffsetX = right * spread;
    pen.shadowOffsetY = down * spread;
    paintAt(pen, load, x, y, loadSize);
  }
  pen.shadowColor = "transparent";
  paintAt(pen, load, x, y, loadSize);
}

/** A heap of up to three of a good. */
export function pile(good: Figure, count: number): Figure {
  const places = [
    [0, -5],
    [-3.5, 0],
    [3.5, 0],
  ] as const;
  return {
    left: 12,
    right: 12,
    up: good.up / 2 + 6,
    down: 1,
    paint(pen) {
      for (const [x, y] of places.slice(-count)) {
        paintAt(pen, good, count === 1 ? 0 : x, y, 0.46);
      }
    },
  };
}
