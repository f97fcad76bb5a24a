import type { Grid } from "./grid.ts";
import { labelParts } from "./parts.ts";

/** A breadth-first walk over cells of one label, which can be paused after any cell. */
class Flood {
  readonly cells: Int32Array;
  label = 0;
  mark = 0;
  spread = 0;
  found = 0;

  constructor(size: number) {
    this.cells = new Int32Array(size);
  }
}

/**
 * Labels the connected parts of a grid. No corner may be cut, so four neighbours connect whatever
 * eight do. A change is settled by the cells around it unless it might split or join parts;
 * then it costs as much as the smaller part, or the way round the obstacle.
 */
export class Regions {
  readonly #labels: Int32Array;
  readonly #marks: Int32Array;
  readonly #floods: readonly [Flood, Flood];
  readonly #sides: readonly number[];
  #lastLabel = 0;
  #lastMark = 0;

  constructor({ open, steps, stride }: Grid) {
    this.#labels = new Int32Array(open.length);
    this.#marks = new Int32Array(open.length);
    this.#floods = [new Flood(open.length), new Flood(open.length)];
    this.#sides = [...steps];
    this.#lastLabel = labelParts(open, stride, this.#labels);
  }

  of(cell: number): number {
    return this.#labels[cell] ?? 0;
  }

  opened(cell: number): void {
    for (const side of this.#sides) {
      const theirs = this.of(cell + side);
      const ours = this.of(cell);
      if (theirs === 0 || theirs === ours) continue;
      if (ours === 0) {
        this.#labels[cell] = theirs;
        continue;
      }
      const smaller = this.#race(cell, cell + side);
      if (smaller) {
        this.#relabel(smaller, smaller.label === ours ? theirs : ours);
      }
    }
    if (this.of(cell) === 0) this.#labels[cell] = ++this.#lastLabel;
  }

  blocked(cell: number): void {
    this.#labels[cell] = 0;
    const parted = this.#partedNeighbours(cell);
    for (const first of parted) {
      for (const second of parted) {
        if (first >= second || this.of(first) !== this.of(second)) continue;
        const cutOff = this.#race(first, second);
        if (cutOff) this.#relabel(cutOff, ++this.#lastLabel);
      }
    }
  }

  /** One open neighbour from each group that the eight cells around `cell` do not connect. */
  #partedNeighbours(cell: number): number[] {
    const parted: number[] = [];
    let previous = this.#sides.at(-1) ?? 0;
    for (const side of this.#sides) {
      const joined =
        this.of(cell + previous) !== 0 && this.of(cell + previous + side) !== 0;
      if (this.of(cell + side) !== 0 && !joined) parted.push(cell + side);
      previous = side;
    }
    return parted;
  }

  /** Floods from both cells in turn. Returns the flood that runs dry first, or null if they meet. */
  #race(first: number, second: number): Flood | null {
    let [flood, rival] = this.#floods;
    this.#begin(flood, first);
    this.#begin(rival, second);
    while (!this.#spread(flood, rival)) {
      if (flood.spread === flood.found) return flood;
      const waiting = rival;
      rival = flood;
      flood = waiting;
    }
    return null;
  }

  #begin(flood: Flood, cell: number): void {
    flood.label = this.of(cell);
    flood.mark = ++this.#lastMark;
    flood.cells[0] = cell;
    flood.spread = 0;
    flood.found = 1;
    this.#marks[cell] = flood.mark;
  }

  /** Spreads from one more cell, and says whether that touched the rival. */
  #spread(flood: Flood, rival: Flood): boolean {
    const cell = flood.cells[flood.spread++] ?? 0;
    for (const side of this.#sides) {
      const next = cell + side;
      const mark = this.#marks[next];
      if (mark === flood.mark || this.#labels[next] !== flood.label) continue;
      if (mark === rival.mark) return true;
      this.#marks[next] = flood.mark;
      flood.cells[flood.found++] = next;
    }
    return false;
  }

  #relabel(flood: Flood, label: number): void {
    for (let index = 0; index < flood.found; index++) {
      this.#labels[flood.cells[index] ?? 0] = label;
    }
  }
}
