import type { MapExit, MapRoom } from "../../game/views.ts";
import { compass, type Heading } from "../../story/map/compass.ts";

type Mark = MapRoom | string;

/** By the heading's y, then its x. */
const lines = ["╲│╱", "─ ─", "╱│╲"];
const arrows = ["↖↑↗", "← →", "↙↓↘"];

function glyph(table: readonly string[], { x, y }: Heading): string {
  return table[y + 1]?.charAt(x + 1) ?? "";
}

function crossing(one: string, other: string): string {
  if (one === other) {
    return other;
  }
  return "╱╲".includes(one) && "╱╲".includes(other) ? "╳" : "┼";
}

/** One floor on a grid twice as fine as the map's: rooms at even points, passages between them. */
export class FloorPlan {
  private readonly marks = new Map<string, Mark>();

  constructor(rooms: readonly MapRoom[]) {
    for (const room of rooms) {
      this.marks.set(`${room.x * 2},${room.y * 2}`, room);
    }
  }

  at(x: number, y: number): Mark | undefined {
    return this.marks.get(`${x},${y}`);
  }

  /** False if no straight line shows where the exit leads. */
  draw(room: MapRoom, exit: MapExit, target: MapRoom | undefined): boolean {
    const heading = compass.get(exit.direction);
    if (!heading) {
      return false;
    }
    const pointAt = (step: number): string =>
      `${room.x * 2 + heading.x * step},${room.y * 2 + heading.y * step}`;
    if (!target) {
      const isFree = !this.marks.has(pointAt(1));
      if (isFree) {
        this.marks.set(pointAt(1), "?");
      }
      return isFree;
    }

    const steps =
      2 * Math.max(Math.abs(target.x - room.x), Math.abs(target.y - room.y));
    if (steps === 0 || this.marks.get(pointAt(steps)) !== target) {
      return false;
    }
    const way = Array.from({ length: steps - 1 }, (_, index) =>
      pointAt(index + 1),
    );
    if (way.some((point) => typeof this.marks.get(point) === "object")) {
      return false;
    }
    const line = glyph(lines, heading);
    for (const point of way) {
      const before = this.marks.get(point);
      this.marks.set(
        point,
        typeof before === "string" ? crossing(before, line) : line,
      );
    }
    if (exit.oneWay) {
      this.marks.set(pointAt(steps - 1), glyph(arrows, heading));
    }
    return true;
  }
}
