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
  /** A tile is a diamond, `scale` high and twice as wide, and the origin is the map's top corner. */
  readonly isometric: boolean;
}

/** Buildings are drawn this much larger in the isometric view, to fill their diamonds. */
export const isometricGrowth = 1.2;

/** Whole pixels keep sprites sharp, and let tiles meet without a seam. */
export function lensOn(
  middle: Point,
  scale: number,
  { width, height }: Size,
  isometric: boolean,
): Lens {
  const [a, b, c, d] = axesOf(scale, isometric);
  return {
    left: Math.round(width / 2 - middle.x * a - middle.y * c),
    top: Math.round(height / 2 - middle.x * b - middle.y * d),
    scale,
    isometric,
    width,
    height,
  };
}

/** The lens that shows a whole map, and no more, on a screen of this width. */
export function lensOver(map: Size, width: number, isometric: boolean): Lens {
  const scale = width / (isometric ? map.width + map.height : map.width);
  return {
    left: isometric ? map.height * scale : 0,
    top: 0,
    scale,
    isometric,
    width,
    height: isometric ? width / 2 : map.height * scale,
  };
}

/** The lens for a part of another's screen. */
export function partOf(lens: Lens, { x, y, width, height }: Area): Lens {
  return { ...lens, width, height, left: lens.left - x, top: lens.top - y };
}

/** Where a step along x, then one along y, leads on the screen: the first four numbers of a canvas's transform. */
export function axesOf(
  scale: number,
  isometric: boolean,
): [number, number, number, number] {
  return isometric
    ? [scale, scale / 2, -scale, scale / 2]
    : [scale, 0, 0, scale];
}

/** A loop over many things passes the same `into` each time, and so allocates nothing. */
export function toScreen(
  lens: Lens,
  x: number,
  y: number,
  into: Point = { x: 0, y: 0 },
): Point {
  const { left, top, scale, isometric } = lens;
  into.x = Math.round(left + (isometric ? x - y : x) * scale);
  into.y = Math.round(top + (isometric ? (x + y) / 2 : y) * scale);
  return into;
}

export function toWorld(lens: Lens, screen: Point): Point {
  const across = (screen.x - lens.left) / lens.scale;
  const down = (screen.y - lens.top) / lens.scale;
  return lens.isometric
    ? { x: down + across / 2, y: down - across / 2 }
    : { x: across, y: down };
}

/** Clockwise from the top left. */
export function cornersOf({ x, y, width, height }: Area): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The least area that holds these points. */
export function boundsOf(points: readonly Point[]): Area {
  const x = Math.min(...points.map((point) => point.x));
  const y = Math.min(...points.map((point) => point.y));
  return {
    x,
    y,
    width: Math.max(...points.map((point) => point.x)) - x,
    height: Math.max(...points.map((point) => point.y)) - y,
  };
}

/** The part of the screen that a building's picture fills. It stands on the lower edge, and may be taller. */
export function bodyOf(lens: Lens, footprint: Area): Area {
  const { scale, isometric } = lens;
  const size = isometric ? scale * isometricGrowth : scale;
  const width = footprint.width * size;
  const height = footprint.height * size;
  const middle = middleOf(footprint);
  const { x, y } = toScreen(lens, middle.x, middle.y);
  const foot = isometric ? Math.min(width, height) * 0.28 : height / 2;
  return { x: x - width / 2, y: Math.round(y + foot) - height, width, height };
}

/**
 * A building's depth in one column of the screen: what stands on a lower row of pixels is in front of it.
 * In the isometric view that is the line between its left and right corners, which slopes unless it is square.
 */
export function depthOf(lens: Lens, footprint: Area, column: number): number {
  const { x, y, width, height } = footprint;
  const left = toScreen(lens, x, y + height);
  if (!lens.isometric) {
    return left.y;
  }
  const right = toScreen(lens, x + width, y);
  const share = (column - left.x) / (right.x - left.x);
  return Math.round(left.y + (right.y - left.y) * share);
}

export function tileAt(world: Point): Point {
  return { x: Math.floor(world.x), y: Math.floor(world.y) };
}

export function middleOf(area: Area): Point {
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

/** Of two or four in the middle, the one to the right and below. */
export function middleTileOf({ x, y, width, height }: Area): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

export function widen({ x, y, width, height }: Area, by: number): Area {
  return {
    x: x - by,
    y: y - by,
    width: width + 2 * by,
    height: height + 2 * by,
  };
}

/** The greatest square of a distance that lies within a range. A range of 1 takes in the corners. */
export function spanOf(range: number): number {
  return range * range + range;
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

/** The least block of a map with all the tiles that are on the screen, or within `margin` tiles of it. */
export function tilesInView(lens: Lens, map: Size, margin = 0): Area {
  const screen = { x: 0, y: 0, width: lens.width, height: lens.height };
  const first = boundsOf(cornersOf(screen).map((at) => toWorld(lens, at)));
  const last = { x: first.x + first.width, y: first.y + first.height };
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
