import type { MapPosition } from "../../engine/game/views.ts";
import {
  cellSize,
  centreOf,
  headingBetween,
  isSame,
  reverse,
  roomSize,
  type Point,
} from "./sheet.ts";

/** Where a line meets a room: the side or corner that `heading` points to. */
export interface Doorway {
  readonly room: MapPosition;
  readonly heading: Point;
}

/** In cells. Longer winding lines would bury the rooms, so only their ends are drawn. */
const longestDetour = 3;

export function isJoinedByLine(from: MapPosition, to: MapPosition): boolean {
  const width = Math.abs(to.x - from.x);
  const height = Math.abs(to.y - from.y);
  return (
    from.floor === to.floor &&
    (width === 0 || height === 0 || Math.max(width, height) <= longestDetour)
  );
}

export function pointOf({ room, heading }: Doorway): Point {
  const { x, y } = centreOf(room);
  // A room's corners are rounded.
  const inset = heading.x && heading.y ? 0.09 : 0;
  return {
    x: x + heading.x * (roomSize.x / 2 - inset),
    y: y + heading.y * (roomSize.y / 2 - inset),
  };
}

/** The points that a line passes between two doorways, clear of every room. Null if it would wind too far. */
export function courseBetween(
  from: Doorway,
  to: Doorway,
  isTaken: (cell: MapPosition) => boolean,
): Point[] | null {
  if (!isJoinedByLine(from.room, to.room)) return null;
  const turns = directCourse(from, to, isTaken) ?? detour(from, to);
  return turns && [pointOf(from), ...turns, pointOf(to)];
}

/** A straight line or a single turn, over empty cells. */
function directCourse(
  from: Doorway,
  to: Doorway,
  isTaken: (cell: MapPosition) => boolean,
): Point[] | null {
  const leadsTo = ({ room, heading }: Doorway, goal: Point): boolean =>
    isSame(heading, headingBetween(room, goal)) &&
    !cellsBetween(room, goal).some(isTaken);

  if (isSame(from.heading, reverse(to.heading))) {
    return leadsTo(from, to.room) ? [] : null;
  }
  const corner = from.heading.x
    ? { ...from.room, x: to.room.x }
    : { ...from.room, y: to.room.y };
  return !isTaken(corner) && leadsTo(from, corner) && leadsTo(to, corner)
    ? [centreOf(corner)]
    : null;
}

function cellsBetween(from: MapPosition, to: Point): MapPosition[] {
  const width = to.x - from.x;
  const height = to.y - from.y;
  const length = Math.max(Math.abs(width), Math.abs(height));
  const cells: MapPosition[] = [];
  for (let step = 1; step < length; step++) {
    const x = from.x + (width * step) / length;
    const y = from.y + (height * step) / length;
    cells.push(
      { x: Math.floor(x), y: Math.floor(y), floor: from.floor },
      { x: Math.ceil(x), y: Math.ceil(y), floor: from.floor },
    );
  }
  return cells;
}

/** A way along the gutters between cells, which lie at the halves. */
function detour(from: Doorway, to: Doorway): Point[] | null {
  const width = Math.abs(to.room.x - from.room.x);
  const height = Math.abs(to.room.y - from.room.y);
  if (Math.max(width, height) > longestDetour) return null;

  const start = gutterOutside(from);
  const end = gutterOutside(to);
  const first = crossingToward(start, end);
  const last = crossingToward(end, first);
  const turn = from.heading.y
    ? { x: last.x, y: first.y }
    : { x: first.x, y: last.y };

  // Lines keep to one of three tracks, so that few hide each other.
  const track = Math.abs(2 * (start.x + end.x) + 4 * (start.y + end.y)) % 3;
  const aside = (half: number, size: number): number =>
    half * size + (Number.isInteger(half) ? 0 : (track - 1) * 0.15);
  return [start, first, turn, last, end].map(({ x, y }) => ({
    x: aside(x, cellSize.x),
    y: aside(y, cellSize.y),
  }));
}

function gutterOutside({ room, heading }: Doorway): Point {
  return { x: room.x + heading.x / 2, y: room.y + heading.y / 2 };
}

/** The nearest crossing of gutters on the way to a goal. */
function crossingToward(from: Point, goal: Point): Point {
  const toHalf = (value: number, toward: number): number =>
    Number.isInteger(value) ? value + (toward < value ? -0.5 : 0.5) : value;
  return { x: toHalf(from.x, goal.x), y: toHalf(from.y, goal.y) };
}
