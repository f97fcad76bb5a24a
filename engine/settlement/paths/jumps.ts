import type { Grid } from "./grid.ts";

/**
 * How far a straight run goes from each open cell in each direction: n steps to the next jump
 * point (a cell just past the end of a wall beside the run), or -n steps to the last open cell.
 */
export class Jumps {
  /** Four entries a cell: east, south, west, north. */
  readonly table: Int16Array;
  readonly #open: Uint8Array;
  readonly #steps: readonly number[];

  constructor({ open, stride }: Grid) {
    this.table = new Int16Array(open.length * 4);
    this.#open = open;
    this.#steps = [1, stride, -1, -stride];
    for (let direction = 0; direction < 4; direction++) {
      for (let cell = 0; cell < open.length; cell++) {
        this.#refresh(direction < 2 ? open.length - 1 - cell : cell, direction);
      }
    }
  }

  changed(cell: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const step = this.#steps[direction] ?? 0;
      const side = this.#steps[direction ^ 1] ?? 0;
      for (let lane = cell - side, left = 3; left > 0; lane += side, left--) {
        this.#refresh(lane, direction);
        let behind = lane - step;
        while (this.#refresh(behind, direction)) behind -= step;
      }
    }
  }

  #refresh(cell: number, direction: number): boolean {
    const open = this.#open;
    if (open[cell] !== 1) return false;
    const next = cell + (this.#steps[direction] ?? 0);
    const side = this.#steps[direction ^ 1] ?? 0;
    let jump = 0;
    if (open[next] === 1) {
      const onward = this.table[next * 4 + direction] ?? 0;
      const turns =
        (open[next + side] ?? 0) > (open[cell + side] ?? 0) ||
        (open[next - side] ?? 0) > (open[cell - side] ?? 0);
      if (turns) jump = 1;
      else jump = onward > 0 ? onward + 1 : onward - 1;
    }
    const changed = this.table[cell * 4 + direction] !== jump;
    this.table[cell * 4 + direction] = jump;
    return changed;
  }
}
