import type { MapPosition } from "../../view.ts";
import { compass } from "../compass.ts";
import type { LayoutRoom } from "./graph.ts";

export interface LayoutQuality {
  /** Rooms with no cell, or on a cell that another has. */
  overlaps: number;
  compassExits: number;
  /** Those whose room lies on the same floor and the same row, column or quarter. */
  exact: number;
  /** Those whose room lies at least on the right side, such as anywhere to the north. */
  rightSide: number;
  /** Exact exits north, east, south or west with another room in the way. */
  throughRooms: number;
  stairs: number;
  /** Those that lead to a floor above or below, as they say. */
  rightStairs: number;
  /** Cells in the rectangles round each floor's rooms. */
  area: number;
}

/** Judges a layout from the exits alone, knowing nothing of how it was made. */
export function judgeLayout(
  rooms: readonly LayoutRoom[],
  positions: ReadonlyMap<string, MapPosition>,
): LayoutQuality {
  const cells = new Set([...positions.values()].map(cellKey));
  const quality: LayoutQuality = {
    overlaps: rooms.length - cells.size,
    compassExits: 0,
    exact: 0,
    rightSide: 0,
    throughRooms: 0,
    stairs: 0,
    rightStairs: 0,
    area: areaOf(positions.values()),
  };
  for (const { id, exits } of rooms) {
    for (const exit of exits) {
      const from = positions.get(id);
      const to = positions.get(exit.to);
      if (!from || !to || from === to) continue;
      const rise = Math.sign(to.floor - from.floor);
      if (exit.direction === "up" || exit.direction === "down") {
        quality.stairs++;
        if (rise === (exit.direction === "up" ? 1 : -1)) quality.rightStairs++;
      }
      const heading = compass.get(exit.direction);
      if (!heading) continue;
      quality.compassExits++;
      if (rise !== 0) continue;
      const x = Math.sign(to.x - from.x);
      const y = Math.sign(to.y - from.y);
      if ((!heading.x || x === heading.x) && (!heading.y || y === heading.y)) {
        quality.rightSide++;
      }
      if (x !== heading.x || y !== heading.y) continue;
      quality.exact++;
      if (x && y) continue;
      const length = Math.abs(to.x - from.x + to.y - from.y);
      for (let step = 1; step < length; step++) {
        const cell = { ...from, x: from.x + x * step, y: from.y + y * step };
        if (!cells.has(cellKey(cell))) continue;
        quality.throughRooms++;
        break;
      }
    }
  }
  return quality;
}

function cellKey({ x, y, floor }: MapPosition): string {
  return `${x},${y},${floor}`;
}

function areaOf(positions: Iterable<MapPosition>): number {
  const boxes = new Map<number, [number, number, number, number]>();
  for (const { x, y, floor } of positions) {
    const [west, east, north, south] = boxes.get(floor) ?? [x, x, y, y];
    boxes.set(floor, [
      Math.min(west, x),
      Math.max(east, x),
      Math.min(north, y),
      Math.max(south, y),
    ]);
  }
  let area = 0;
  for (const [west, east, north, south] of boxes.values()) {
    area += (east - west + 1) * (south - north + 1);
  }
  return area;
}
