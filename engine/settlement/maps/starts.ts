import type { Size } from "../geometry.ts";
import type { Dice } from "./dice.ts";
import type { Tile } from "./plan.ts";
import { squaredDistance } from "./shapes.ts";

/** The width of the open ground that runs round each start's deposits. */
export const belt = 3;

export interface Starts {
  readonly tiles: readonly Tile[];
  /** How far from its start a seat's own deposits may lie. */
  readonly radius: number;
}

const turns = 24;

/** Even steps round a rectangle, beginning a part of a step from its corner. */
function around({ width, height }: Size, seats: number, turn: number): Tile[] {
  const half = width + height;
  return Array.from({ length: seats }, (_, seat) => {
    const step = Math.floor(
      (2 * half * (seat * turns + turn)) / (seats * turns),
    );
    const along = step < half ? step : step - half;
    const [x, y] = [Math.min(along, width), Math.max(0, along - width)];
    return step < half ? { x, y } : { x: width - x, y: height - y };
  });
}

/** From side to side along a rectangle, which suits a narrow one. */
function zigzag({ width, height }: Size, seats: number): Tile[] {
  return Array.from({ length: seats }, (_, seat) => {
    const along = Math.floor((Math.max(width, height) * seat) / (seats - 1));
    const across = Math.min(width, height) * (seat % 2);
    return width >= height ? { x: along, y: across } : { x: across, y: along };
  });
}

function squaredSpacing(tiles: readonly Tile[]): number {
  return Math.min(
    ...tiles.flatMap((tile, index) =>
      tiles.slice(0, index).map((other) => squaredDistance(tile, other)),
    ),
  );
}

/** The ways to seat everyone `margin` from the edge that leave at least `spacing` between them. */
function layouts(
  size: Size,
  seats: number,
  margin: number,
  spacing: number,
): Tile[][] {
  const inner = {
    width: size.width - 1 - 2 * margin,
    height: size.height - 1 - 2 * margin,
  };
  if (inner.width < 0 || inner.height < 0) {
    return [];
  }
  const all =
    seats === 1
      ? [[{ x: inner.width >> 1, y: inner.height >> 1 }]]
      : [
          zigzag(inner, seats),
          ...Array.from({ length: turns }, (_, turn) =>
            around(inner, seats, turn),
          ),
        ];
  const widest = Math.max(...all.map(squaredSpacing));
  return all
    .filter(
      (tiles) =>
        squaredSpacing(tiles) * 5 >= widest * 4 &&
        squaredSpacing(tiles) >= spacing * spacing,
    )
    .map((tiles) =>
      tiles.map(({ x, y }) => ({ x: x + margin, y: y + margin })),
    );
}

/** Spreads the seats over the map, giving each as much of the `wanted` radius as all can have. */
export function placeStarts(
  size: Size,
  seats: number,
  wanted: number,
  dice: Dice,
): Starts {
  const inland = Math.floor(Math.min(size.width, size.height) / 5);
  for (let radius = wanted; radius > 0; radius--) {
    const spacing = 2 * radius + 1 + Math.min(belt, radius + 1);
    for (const margin of [Math.max(radius + belt, inland), radius]) {
      const fitting = layouts(size, seats, margin, spacing);
      if (fitting.length > 0) {
        const tiles = fitting[dice(fitting.length)] ?? [];
        const first = dice(seats);
        return {
          tiles: [...tiles.slice(first), ...tiles.slice(0, first)],
          radius,
        };
      }
    }
  }
  throw new RangeError(
    `${seats} seats do not fit on ${size.width} by ${size.height} tiles.`,
  );
}

/** Where an offset from a start falls. It is mirrored, so that the same side of every start faces the middle of the map. */
export function beside(size: Size, start: Tile, offset: Tile): Tile {
  return {
    x: start.x + (2 * start.x < size.width ? offset.x : -offset.x),
    y: start.y + (2 * start.y < size.height ? offset.y : -offset.y),
  };
}
