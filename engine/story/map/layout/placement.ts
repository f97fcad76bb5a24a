import type { Heading } from "../compass.ts";
import { Floor } from "./floor.ts";
import type { Place, Way } from "./graph.ts";
import { Spanner } from "./spanner.ts";
import type { Wing } from "./wings.ts";

/** Of a longer corridor, only this many cells at each end are kept free. */
const reservedLength = 8;

/** Sets each wing down as near as it fits to the room that leads to it. */
export function placeWings(wings: readonly Wing[], placeCount: number): void {
  const waiting = new Array<Wing | null>(placeCount).fill(null);
  for (const wing of wings) {
    for (const place of wing) waiting[place.index] = wing;
  }
  const floors = new Map<number, Floor>();

  function setDown(entrance: Place, way?: Way): void {
    const wing = waiting[entrance.index];
    if (!wing) return;
    const floor = floors.get(entrance.floor) ?? new Floor();
    floors.set(entrance.floor, floor);
    const wanted = way
      ? { x: way.from.x + way.x, y: way.from.y + way.y }
      : { x: 0, y: 0 };
    const cell =
      wings.length === 1
        ? wanted
        : floor.claim(shapeOf(wing, entrance), wanted, way ?? wanted);
    const x = cell.x - entrance.x;
    const y = cell.y - entrance.y;
    for (const place of wing) {
      place.x += x;
      place.y += y;
      waiting[place.index] = null;
    }
  }

  const spanner = new Spanner(placeCount, (way) => way.rank);
  for (const [root] of wings) {
    setDown(root);
    if (wings.length > 1) spanner.span(root, (way) => setDown(way.to, way));
  }
}

/** The cells that a wing's rooms and corridors cover, from its entrance. */
function shapeOf(wing: Wing, entrance: Place): Heading[] {
  const cells: Heading[] = [];
  for (const place of wing) {
    const x = place.x - entrance.x;
    const y = place.y - entrance.y;
    cells.push({ x, y });
    for (const { isStraight, to } of place.ways) {
      if (!isStraight) continue;
      const width = to.x - place.x;
      const height = to.y - place.y;
      const length = Math.max(Math.abs(width), Math.abs(height));
      for (let step = 1; step <= Math.min(length / 2, reservedLength); step++) {
        cells.push({
          x: x + Math.round((width * step) / length),
          y: y + Math.round((height * step) / length),
        });
      }
    }
  }
  return cells;
}
