import type { Grid } from "./grid.ts";

/**
 * A bit for each cell and direction, set where a straight run must stop. Each direction has its
 * own bit rows, laid out so that it runs towards higher bits, 32 cells at a time.
 */
export class Stops {
  readonly #words: Int32Array;
  /** Three a direction: the bit of the first cell, and what a step in x and in y adds to it. */
  readonly #layout: Int32Array;

  constructor({ open: { length }, stride }: Grid) {
    const rows = length / stride;
    this.#words = new Int32Array(Math.ceil(length / 8));
    this.#layout = Int32Array.from(
      [
        [0, 1, stride],
        [length, rows, 1],
        [3 * length - 1, -1, -stride],
        [4 * length - 1, -rows, -1],
      ].flat(),
    );
  }

  /** For the cell that a step from this one reaches. */
  setAfter(x: number, y: number, direction: number, stop: boolean): void {
    const bit = this.#bitOf(x, y, direction) + 1;
    const mask = 1 << (bit & 31);
    const word = this.#words[bit >> 5] ?? 0;
    this.#words[bit >> 5] = stop ? word | mask : word & ~mask;
  }

  /** The steps from a cell to the next stop. */
  run(x: number, y: number, direction: number): number {
    const from = this.#bitOf(x, y, direction);
    let index = (from + 1) >> 5;
    let word = (this.#words[index] ?? 0) & (-1 << ((from + 1) & 31));
    while (word === 0) word = this.#words[++index] ?? -1;
    return index * 32 + 31 - Math.clz32(word & -word) - from;
  }

  #bitOf(x: number, y: number, direction: number): number {
    const layout = this.#layout;
    return (
      (layout[direction * 3] ?? 0) +
      Math.imul(x, layout[direction * 3 + 1] ?? 0) +
      Math.imul(y, layout[direction * 3 + 2] ?? 0)
    );
  }
}
