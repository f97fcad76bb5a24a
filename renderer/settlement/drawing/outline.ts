import type { Area, Point } from "../../../engine/settlement/geometry.ts";
import { scatter } from "./scatter.ts";

/** A set of tiles as a rounded shape, in the world's units. */
export interface Outline {
  readonly inside: Path2D;
  readonly edge: Path2D;
}

export interface Region {
  readonly has: (x: number, y: number) => boolean;
  /** Only the shape near these tiles is wanted. */
  readonly matters: (x: number, y: number) => boolean;
  /** How far the edge may wander from the tiles' own, in tiles. */
  readonly roughness: number;
}

/** Where the edge passes between two tiles, and its heading there, with the inside on its right. */
interface Crossing extends Point {
  readonly headingX: number;
  readonly headingY: number;
}

/**
 * Marching squares, over the squares whose corners are the middles of four tiles.
 * A crossing depends only on the tiles around it, so shapes made apart meet smoothly.
 */
export function outlineOf(region: Region, area: Area): Outline {
  const outline = { inside: new Path2D(), edge: new Path2D() };
  const { has, matters } = region;
  const end = area.x + area.width;
  for (let y = area.y; y < area.y + area.height; y += 1) {
    // Whole squares in a row become one rectangle, which is far quicker to clip by.
    let run = 0;
    for (let x = area.x; x <= end; x += 1) {
      const wanted =
        x < end &&
        (matters(x, y) ||
          matters(x + 1, y) ||
          matters(x, y + 1) ||
          matters(x + 1, y + 1));
      if (
        wanted &&
        has(x, y) &&
        has(x + 1, y) &&
        has(x, y + 1) &&
        has(x + 1, y + 1)
      ) {
        run += 1;
        continue;
      }
      if (run > 0) {
        outline.inside.rect(x - run + 0.5, y + 0.5, run, 1);
        run = 0;
      }
      if (wanted) {
        traceSquare(region, x, y, outline);
      }
    }
  }
  return outline;
}

/** Walks clockwise round a square, and cuts across wherever it leaves the region. */
function traceSquare(
  region: Region,
  x: number,
  y: number,
  { inside, edge }: Outline,
): void {
  const corners = [
    { x, y },
    { x: x + 1, y },
    { x: x + 1, y: y + 1 },
    { x, y: y + 1 },
  ];
  const first = corners.findIndex((corner) => region.has(corner.x, corner.y));
  let from = corners[first];
  if (!from) {
    return;
  }
  let exit: Crossing | null = null;
  inside.moveTo(from.x + 0.5, from.y + 0.5);
  for (const to of [
    ...corners.slice(first + 1),
    ...corners.slice(0, first + 1),
  ]) {
    if (region.has(to.x, to.y)) {
      if (exit) {
        const entry = crossing(region, to, from);
        edge.moveTo(exit.x, exit.y);
        curve(edge, exit, entry);
        curve(inside, exit, entry);
        exit = null;
      }
      inside.lineTo(to.x + 0.5, to.y + 0.5);
    } else if (!exit) {
      exit = crossing(region, from, to);
      inside.lineTo(exit.x, exit.y);
    }
    from = to;
  }
  inside.closePath();
}

function crossing(region: Region, inner: Point, outer: Point): Crossing {
  const { has, roughness } = region;
  const outX = outer.x - inner.x;
  const outY = outer.y - inner.y;
  const wander = (salt: number): number =>
    (scatter(inner.x + outer.x, inner.y + outer.y, salt) * 2 - 1) * roughness;
  const widthAt = (side: number): number =>
    Number(has(inner.x - outY * side, inner.y + outX * side)) +
    Number(has(outer.x - outY * side, outer.y + outX * side));
  // Leaning towards where the region is wider turns a staircase of tiles into a slope.
  const lean = (widthAt(1) - widthAt(-1)) / 2 + wander(2) * 2.5;
  const length = Math.hypot(1, lean);
  const distance = 0.5 + roughness / 3 + wander(1);
  return {
    x: inner.x + 0.5 + outX * distance,
    y: inner.y + 0.5 + outY * distance,
    headingX: (-outY + outX * lean) / length,
    headingY: (outX + outY * lean) / length,
  };
}

function curve(path: Path2D, from: Crossing, to: Crossing): void {
  const pull = Math.hypot(to.x - from.x, to.y - from.y) * 0.38;
  path.bezierCurveTo(
    from.x + from.headingX * pull,
    from.y + from.headingY * pull,
    to.x - to.headingX * pull,
    to.y - to.headingY * pull,
    to.x,
    to.y,
  );
}
