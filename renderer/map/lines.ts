import type { MapExit, MapRoom } from "../../engine/game/views.ts";
import type { Atlas } from "./atlas.ts";
import {
  courseBetween,
  isJoinedByLine,
  pointOf,
  type Doorway,
} from "./course.ts";
import { loopPath, roundedPath, stubPath } from "./paths.ts";
import {
  headingBetween,
  headingOf,
  isSame,
  reverse,
  type Point,
} from "./sheet.ts";

export interface Line {
  /** The same from either end, so that a passage is drawn once. */
  readonly key: string;
  /**
   * A `passage` has no compass direction. The last two are stubs: `distant`
   * leads to a known room on another floor or far across this one.
   */
  readonly kind: "corridor" | "passage" | "unexplored" | "distant";
  readonly path: string;
  readonly oneWay: boolean;
  readonly rooms: readonly string[];
}

/** The lines for the exits of some rooms of one floor. */
export function linesOf(rooms: readonly MapRoom[], atlas: Atlas): Line[] {
  const lines = new Map<string, Line>();
  for (const room of rooms) {
    for (const exit of room.exits) {
      const line = lineOf(room, exit, atlas);
      if (line) lines.set(line.key, line);
    }
  }
  return [...lines.values()];
}

function lineOf(room: MapRoom, exit: MapExit, atlas: Atlas): Line | null {
  const beyond = atlas.room(exit.to);
  const heading = headingOf(exit.direction);
  if (!heading) {
    if (!beyond || beyond === room || !isJoinedByLine(room, beyond))
      return null;
    if (headingsTo(beyond, room).length + headingsTo(room, beyond).length > 0) {
      return null;
    }
    const facing = headingBetween(room, beyond);
    return join("passage", facing, beyond, reverse(facing));
  }

  const doorway = { room, heading };
  const alone = { key: keyOf(doorway), oneWay: false, rooms: [room.id] };
  if (!beyond) return { ...alone, kind: "unexplored", path: stubPath(doorway) };
  if (beyond === room) {
    return { ...alone, kind: "corridor", path: loopPath(doorway) };
  }
  return (
    join("corridor", heading, beyond, arrival(room, heading, beyond)) ?? {
      ...alone,
      kind: "distant",
      path: stubPath(doorway),
      oneWay: exit.oneWay,
    }
  );

  function join(
    kind: Line["kind"],
    leaving: Point,
    goal: MapRoom,
    arriving: Point,
  ): Line | null {
    const from = { room, heading: leaving };
    const to = { room: goal, heading: arriving };
    // Plotted from the same end whichever room asks, unless it has an arrow.
    const isFlipped = !exit.oneWay && goal.id < room.id;
    const [first, last] = isFlipped ? [to, from] : [from, to];
    const course = courseBetween(first, last, (cell) => atlas.isTaken(cell));
    return (
      course && {
        key: `${keyOf(first)} ${keyOf(last)}`,
        kind,
        path: roundedPath(course),
        oneWay: exit.oneWay,
        rooms: [room.id, goal.id],
      }
    );
  }
}

/** The side of `beyond` where a corridor ends: that of the exit back, or else the one facing its start. */
function arrival(room: MapRoom, heading: Point, beyond: MapRoom): Point {
  const back = isJoinedByLine(room, beyond) ? headingsTo(beyond, room) : [];
  return (
    back.find((side) => isSame(side, reverse(heading))) ??
    back[0] ??
    headingBetween(beyond, room)
  );
}

/** Each neighbour of a hub asks, and must not search its thousands of exits. */
const compassExits = new WeakMap<MapRoom, MapExit[]>();

function headingsTo(from: MapRoom, { id }: MapRoom): Point[] {
  const exits =
    compassExits.get(from) ??
    from.exits.filter(({ direction }) => headingOf(direction));
  compassExits.set(from, exits);
  return exits
    .filter(({ to }) => to === id)
    .flatMap(({ direction }) => headingOf(direction) ?? []);
}

function keyOf(doorway: Doorway): string {
  const { x, y } = pointOf(doorway);
  return `${x},${y}`;
}
