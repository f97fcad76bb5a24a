import type { MapRoom } from "../../game/views.ts";

export const passageWidth = 3;
/** How many rows and columns of rooms are drawn on each side of the player, at most. */
const reach = 5;

export interface MapArea {
  readonly rooms: readonly MapRoom[];
  /** The width in characters of each column of rooms, by its x, from west to east. */
  readonly columns: ReadonlyMap<number, number>;
  readonly top: number;
  readonly bottom: number;
}

/** As much of a floor around the current room as fits a width. */
export function areaAround(
  current: MapRoom,
  floor: readonly MapRoom[],
  widthOf: (room: MapRoom) => number,
  width: number,
): MapArea {
  const near = floor.filter(
    ({ x, y }) =>
      Math.abs(x - current.x) <= reach && Math.abs(y - current.y) <= reach,
  );
  const columnWidth = (column: number): number =>
    Math.max(1, ...near.filter(({ x }) => x === column).map(widthOf));

  let left = current.x;
  let right = current.x;
  let free = width - columnWidth(current.x) - 2 * passageWidth;
  const fits = (column: number): boolean => {
    const needed = columnWidth(column) + passageWidth;
    if (needed > free) {
      return false;
    }
    free -= needed;
    return true;
  };
  for (let step = 0; step < reach; step++) {
    if (near.some(({ x }) => x < left) && fits(left - 1)) {
      left--;
    }
    if (near.some(({ x }) => x > right) && fits(right + 1)) {
      right++;
    }
  }

  const rooms = near.filter(({ x }) => x >= left && x <= right);
  const columns = new Map<number, number>();
  for (let x = left; x <= right; x++) {
    columns.set(x, columnWidth(x));
  }
  const rows = rooms.map(({ y }) => y);
  return { rooms, columns, top: Math.min(...rows), bottom: Math.max(...rows) };
}
