/** The measures of the sheet on which a floor is drawn, in rem before zooming. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
}

export const cellSize: Point = { x: 6.75, y: 4.75 };
export const roomSize: Point = { x: 5.25, y: 2.875 };

/** The middle of a cell. */
export function centreOf(cell: Point): Point {
  return { x: cell.x * cellSize.x, y: cell.y * cellSize.y };
}

/** The step that a compass direction takes; null for any other word. */
export function headingOf(direction: string): Point | null {
  const [, northOrSouth, eastOrWest] =
    /^(north|south)?(east|west)?$/.exec(direction) ?? [];
  if (!northOrSouth && !eastOrWest) return null;
  return {
    x: eastOrWest ? (eastOrWest === "east" ? 1 : -1) : 0,
    y: northOrSouth ? (northOrSouth === "south" ? 1 : -1) : 0,
  };
}

export function headingBetween(from: Point, to: Point): Point {
  return { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
}

export function reverse({ x, y }: Point): Point {
  return { x: -x, y: -y };
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The smallest box that holds the points, of which there must be one. */
export function boxAround(points: Iterable<Point>): Box {
  let [west, east, north, south] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of points) {
    west = Math.min(west, x);
    east = Math.max(east, x);
    north = Math.min(north, y);
    south = Math.max(south, y);
  }
  return { west, east, north, south };
}

export function overlap(a: Box, b: Box): boolean {
  return (
    a.west <= b.east &&
    b.west <= a.east &&
    a.north <= b.south &&
    b.north <= a.south
  );
}
