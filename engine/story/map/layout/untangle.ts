import {
  promised,
  setStraight,
  type Axis,
  type Place,
  type Way,
} from "./graph.ts";
import type { Wing } from "./wings.ts";

/** Ample for any wing drawn by hand, and a bound on the time that a vast tangle takes. */
const searchStepsPerRoom = 2000;
const searchStepsInAll = 400_000;

/** Chooses which corridors stay straight in wings whose exits contradict each other. */
export class Untangler {
  readonly #lastSearch: Int32Array;
  #search = 0;
  #stepsInAll = searchStepsInAll;
  #steps = 0;

  constructor(placeCount: number) {
    this.#lastSearch = new Int32Array(placeCount);
  }

  /** The wing must still lie as sketched. Afterwards, its straight corridors all agree. */
  untangle(wing: Wing): void {
    const allowed = Math.min(
      this.#stepsInAll,
      wing.length * searchStepsPerRoom,
    );
    this.#steps = allowed;
    // The sketch itself proves that the corridors it shows rightly can all be kept.
    const doubtful: Way[] = [];
    for (const { ways } of wing) {
      for (const way of ways) {
        if (!way.isStraight || isSketchedRightly(way)) continue;
        setStraight(way, false);
        doubtful.push(way);
      }
    }
    for (const way of doubtful.sort((a, b) => a.rank - b.rank)) {
      if (this.#fits(way, "x") && this.#fits(way, "y")) setStraight(way, true);
    }
    this.#stepsInAll -= allowed - this.#steps;
  }

  #fits(way: Way, axis: Axis): boolean {
    const sign = way[axis];
    if (sign >= 0 && this.#mayPrecede(way.to, way.from, axis)) return false;
    return sign > 0 || !this.#mayPrecede(way.from, way.to, axis);
  }

  /** Do the promises so far put `first` level with or before `last`? True when in doubt. */
  #mayPrecede(first: Place, last: Place, axis: Axis): boolean {
    const search = ++this.#search;
    const queue = [first];
    for (const place of queue) {
      if (place === last || this.#steps <= 0) return true;
      this.#steps -= place.ways.length;
      for (const way of place.ways) {
        if ((promised(way, axis) ?? -1) < 0) continue;
        if (this.#lastSearch[way.to.index] === search) continue;
        this.#lastSearch[way.to.index] = search;
        queue.push(way.to);
      }
    }
    return false;
  }
}

function isSketchedRightly({ from, to, x, y }: Way): boolean {
  return Math.sign(to.x - from.x) === x && Math.sign(to.y - from.y) === y;
}
