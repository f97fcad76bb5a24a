import type { Cell } from "./atlas.ts";

/** The things of one frame, put in order from the back to the front by counting, with nothing allocated. */
export class DepthList {
  count = 0;
  /** The size of their cells together. */
  pixels = 0;
  readonly #cells: Cell[] = [];
  /** For each thing its x, its y, and the next thing at its depth or -1. */
  #entries = new Int32Array(3 * 1024);
  /** For each depth, its first and last thing or -1. */
  #first = new Int32Array(0);
  #last = new Int32Array(0);

  /** Empties it. Depths outside 0 to `depths` will count as the nearest of those. */
  begin(depths: number): void {
    if (this.#first.length !== depths + 1) {
      this.#first = new Int32Array(depths + 1);
      this.#last = new Int32Array(depths + 1);
    }
    this.#first.fill(-1);
    this.count = 0;
    this.pixels = 0;
  }

  /** Things at one depth keep the order in which they came. */
  add(cell: Cell, x: number, y: number, depth: number): void {
    const index = this.count;
    this.count += 1;
    this.pixels += cell.width * cell.height;
    if (this.count * 3 > this.#entries.length) {
      const larger = new Int32Array(this.#entries.length * 2);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#cells[index] = cell;
    this.#entries[index * 3] = x;
    this.#entries[index * 3 + 1] = y;
    this.#entries[index * 3 + 2] = -1;
    const level = Math.max(0, Math.min(this.#first.length - 1, depth));
    if (this.#first[level] === -1) {
      this.#first[level] = index;
    } else {
      this.#entries[(this.#last[level] ?? 0) * 3 + 2] = index;
    }
    this.#last[level] = index;
  }

  forEach(visit: (cell: Cell, x: number, y: number) => void): void {
    const entries = this.#entries;
    for (let level = 0; level < this.#first.length; level += 1) {
      let index = this.#first[level] ?? -1;
      while (index !== -1) {
        const cell = this.#cells[index];
        if (cell) {
          visit(cell, entries[index * 3] ?? 0, entries[index * 3 + 1] ?? 0);
        }
        index = entries[index * 3 + 2] ?? -1;
      }
    }
  }
}
