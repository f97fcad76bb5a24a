import type { Point } from "../../../engine/settlement/geometry.ts";
import {
  partsPerTile,
  shotFields,
} from "../../../engine/settlement/records.ts";

/** How long each kind of flash is seen, in milliseconds. */
const lifetimes = { shot: 300, blow: 250, death: 2500 } as const;
/** Of each kind. More could not be told apart, and would slow a great battle. */
const mostFlashes = 300;

type Kind = keyof typeof lifetimes;

/** Something brief that happened at a place in the world. */
export interface Flash extends Readonly<Point> {
  readonly time: number;
  /** Where it ends. Only a shot moves. */
  readonly to: Point;
}

/** The shots, blows and deaths that are still to be seen. */
export class Fray {
  readonly #flashes: Record<Kind, Flash[]> = { shot: [], blow: [], death: [] };

  add(kind: Kind, from: Point, time: number, to = from): void {
    const flashes = this.#flashes[kind];
    flashes.push({ ...from, to, time });
    if (flashes.length > mostFlashes) {
      flashes.shift();
    }
  }

  addShots(records: Int32Array, time: number): void {
    for (let at = 0; at < records.length; at += shotFields.length) {
      const place = (x: number, y: number): Point => ({
        x: (records[at + x] ?? 0) / partsPerTile,
        y: (records[at + y] ?? 0) / partsPerTile,
      });
      const { fromX, fromY, toX, toY } = shotFields;
      this.add("shot", place(fromX, fromY), time, place(toX, toY));
    }
  }

  /** Visits those of a kind with their ages, from 0 up to 1, and tells whether there were any. */
  forEach(
    kind: Kind,
    now: number,
    visit: (flash: Flash, age: number) => void,
  ): boolean {
    const ageOf = ({ time }: Flash): number =>
      Math.max(0, now - time) / lifetimes[kind];
    const living = this.#flashes[kind].filter((flash) => ageOf(flash) < 1);
    this.#flashes[kind] = living;
    for (const flash of living) {
      visit(flash, ageOf(flash));
    }
    return living.length > 0;
  }
}
