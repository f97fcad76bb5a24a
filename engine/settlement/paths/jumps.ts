import type { Grid } from "./grid.ts";

/** The longest run that the table can hold. */
export const longestSide = 32_767;

/** In `signs`: the run in this direction ends at a jump point. */
export function jumpSign(direction: number): number {
  return 1 << direction;
}

/** In `signs`: a step between this direction and the next one clockwise is legal. */
export function diagonalSign(direction: number): number {
  return 16 << direction;
}

/**
 * Where a straight run from each open cell ends, so that a search need not walk it. A jump point
 * is a cell just past the end of a wall beside the run: only there can a shortest path need to turn.
 * A change touches only the runs that lead to it or pass beside it.
 */
export class Jumps {
  /** At `cell * 4 + direction`: n steps to a jump point, or -n to the last cell before a wall. */
  readonly runs: Int16Array;
  /** All that a diagonal scan asks of a cell, in one byte so that the map stays in the cache. */
  readonly signs: Uint8Array;
  readonly #grid: Grid;

  constructor(grid: Grid) {
    const { length } = grid.open;
    this.#grid = grid;
    this.runs = new Int16Array(length * 4);
    this.signs = new Uint8Array(length);
    // Against each direction, since a run is worked out from the next cell's.
    for (let cell = 0; cell < length; cell++) {
      this.#refresh(length - 1 - cell, 0);
      this.#refresh(length - 1 - cell, 1);
      this.#refresh(cell, 2);
      this.#refresh(cell, 3);
    }
  }

  changed(cell: number): void {
    const { steps } = this.#grid;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction] ?? 0;
      const side = steps[(direction + 1) & 3] ?? 0;
      for (let lane = -1; lane <= 1; lane++) {
        const abreast = cell + lane * side;
        this.#refresh(abreast, direction);
        let behind = abreast - step;
        while (this.#refresh(behind, direction)) behind -= step;
      }
    }
  }

  /** Says whether the run changed. A blocked cell keeps stale entries, which nothing reads. */
  #refresh(cell: number, direction: number): boolean {
    const { open, steps } = this.#grid;
    if (open[cell] !== 1) return false;
    const next = cell + (steps[direction] ?? 0);
    const side = steps[(direction + 1) & 3] ?? 0;
    let run = 0;
    let signs =
      (this.signs[cell] ?? 0) &
      ~(jumpSign(direction) | diagonalSign(direction));
    if (open[next] === 1) {
      const onward = this.runs[next * 4 + direction] ?? 0;
      const wallEnds =
        (open[next + side] ?? 0) > (open[cell + side] ?? 0) ||
        (open[next - side] ?? 0) > (open[cell - side] ?? 0);
      if (wallEnds) run = 1;
      else run = onward > 0 ? onward + 1 : onward - 1;
      if (run > 0) signs |= jumpSign(direction);
      if (open[cell + side] === 1 && open[next + side] === 1) {
        signs |= diagonalSign(direction);
      }
    }
    const changed = this.runs[cell * 4 + direction] !== run;
    this.runs[cell * 4 + direction] = run;
    this.signs[cell] = signs;
    return changed;
  }
}
