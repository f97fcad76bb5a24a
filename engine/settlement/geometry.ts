/**
 * Converts between the three kinds of place. The world is measured in tiles,
 * with fractions; a tile is a whole place in it; the screen is in pixels.
 */

/** A tile's side in pixels at zoom 1, and in a sprite's own units. */
export const tileSize = 32;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A block of tiles, by its top left one. */
export interface Area extends Readonly<Point>, Size {}

/** How the world lies on a screen of this size. */
export interface Lens extends Size {
  /** Where the world's origin is on the screen. */
  readonly left: number;
  readonly top: number;
  /** Pixels a tile. */
  readonly scale: number;
}

/** Whole pixels keep sprites sharp, and let tiles meet without a seam. */
export function lensOn(middle: Point, scale: number, screen: Size): Lens {
  return {
    left: Math.round(screen.width / 2 - middle.x * scale),
    top: Math.round(screen.height / 2 - middle.y * scale),
    scale,
    width: screen.width,
    height: screen.height,
  };
}

/** A loop over many things passes the same `into` each time, and so allocates nothing. */
export function toScreen(
  lens: Lens,
  x: number,
  y: number,
  into: Point = { x: 0, y: 0 },
): Point {
  into.x = Math.round(lens.left + x * lens.scale);
  into.y = Math.round(lens.top + y * lens.scale);
  return into;
}

export function toWorld(lens: Lens, screen: Point): Point {
  return {
    x: (screen.x - lens.left) / lens.scale,
    y: (screen.y - lens.top) / lens.scale,
  };
}

export function tileAt(world: Point): Point {
  return { x: Math.floor(world.x), y: Math.floor(world.y) };
}

export function middleOf(area: Area): Point {
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

export function contains(area: Area, { x, y }: Point): boolean {
  return (
    x >= area.x &&
    y >= area.y &&
    x < area.x + area.width &&
    y < area.y + area.height
  );
}

export function overlaps(a: Area, b: Area): boolean {
  return (
    a.x < b.x + b.width &&
    b.x < a.x + a.width &&
    a.y < b.y + b.height &&
    b.y < a.y + a.height
  );
}

/** The tiles of a map that are on the screen, or within `margin` tiles of it. */
export function tilesInView(lens: Lens, map: Size, margin = 0): Area {
  const first = toWorld(lens, { x: 0, y: 0 });
  const last = toWorld(lens, { x: lens.width, y: lens.height });
  const x = Math.max(0, Math.floor(first.x - margin));
  const y = Math.max(0, Math.floor(first.y - margin));
  return {
    x,
    y,
    width: Math.max(0, Math.min(map.width, Math.ceil(last.x + margin)) - x),
    height: Math.max(0, Math.min(map.height, Math.ceil(last.y + margin)) - y),
  };
}

/** The footprint, turned by so many quarters, whose middle is nearest to a place. */
export function footprintAround(
  world: Point,
  size: Size,
  rotation: number,
): Area {
  const turned = rotation % 2 === 1;
  const width = turned ? size.height : size.width;
  const height = turned ? size.width : size.height;
  return {
    x: Math.floor(world.x - (width - 1) / 2),
    y: Math.floor(world.y - (height - 1) / 2),
    width,
    height,
  };
}
