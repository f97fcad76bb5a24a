import type { MapRoom } from "../../engine/game/views.ts";
import type { Point } from "./sheet.ts";

/** The room after or before another in reading order, so that two keys reach them all. */
export function nextInReading(
  rooms: readonly MapRoom[],
  from: Point,
  step: number,
): MapRoom | undefined {
  const order = (a: Point, b: Point): number => step * (a.y - b.y || a.x - b.x);
  return rooms.filter((room) => order(room, from) > 0).sort(order)[0];
}

/** The nearest room to the south or north, and best straight that way. */
export function nextInColumn(
  rooms: readonly MapRoom[],
  from: Point,
  step: number,
): MapRoom | undefined {
  return nearest(
    rooms.filter(({ y }) => Math.sign(y - from.y) === step),
    from,
  );
}

export function nearest(
  rooms: readonly MapRoom[],
  from: Point,
): MapRoom | undefined {
  const distance = ({ x, y }: Point): number =>
    2 * Math.abs(x - from.x) + Math.abs(y - from.y);
  return rooms.reduce<MapRoom | undefined>(
    (best, room) => (best && distance(best) <= distance(room) ? best : room),
    undefined,
  );
}
