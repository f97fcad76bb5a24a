import type { Grid } from "./grid.ts";
import { Stops } from "./stops.ts";
import { diagonalWay, straightWay } from "./ways.ts";

/**
 * Where the straight runs from each open cell end, kept up to date as cells change. A jump point
 * is a cell just past the end of a wall beside the run: only there can a shortest path need to turn.
 * A change touches only the runs that lead to it or pass beside it.
 */
export class Jumps {
  /** Runs stop at jump points and at blocked cells. */
  readonly stops: Stops;
  /** By cell, the runs that end at a jump point and the diagonal steps that are legal. Stale if blocked. */
  readonly ways: Uint8Array;
  readonly #grid: Grid;

  constructor(grid: Grid) {
    const { length } = grid.open;
    this.#grid = grid;
    this.stops = new Stops(grid);
    this.ways = new Uint8Array(length);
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

  /** Brings the step from `cell` up to date, and says whether that matters to the cell behind. */
  #refresh(cell: number, direction: number): boolean {
    const { open, steps, stride } = this.#grid;
    if (open[cell] !== 1) return false;
    const next = cell + (steps[direction] ?? 0);
    const side = steps[(direction + 1) & 3] ?? 0;
    const jumps = straightWay(direction);
    const before = this.ways[cell] ?? 0;
    let ways = before & ~(jumps | diagonalWay(direction));
    let stop = true;
    if (open[next] === 1) {
      stop =
        (open[next + side] ?? 0) > (open[cell + side] ?? 0) ||
        (open[next - side] ?? 0) > (open[cell - side] ?? 0);
      ways |= stop ? jumps : (this.ways[next] ?? 0) & jumps;
      if (open[cell + side] === 1 && open[next + side] === 1) {
        ways |= diagonalWay(direction);
      }
    }
    const y = (next / stride) | 0;
    this.stops.set(next - y * stride, y, direction, stop);
    this.ways[cell] = ways;
    return ((ways ^ before) & jumps) !== 0;
  }
}
