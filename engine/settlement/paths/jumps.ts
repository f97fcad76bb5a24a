import type { Grid } from "./grid.ts";
import { Stops } from "./stops.ts";
import { diagonalWay, straightWay } from "./ways.ts";

const straightWays = 0xf;
const isStale = 0x10;
const [east, south, west, north] = [1, 2, 4, 8];

/** The bit of each straight neighbour in a neighbourhood, less that of its middle. See `columnAt`. */
const bitSteps = [3, 1, -3, -1];
const middleBit = 4;

/**
 * What the 3 × 3 cells around one settle. The low byte has its legal diagonals and the steps that
 * reach a jump point. Then come four bits for the steps that run on, and four for those that stop.
 */
function verdictOn(neighbourhood: number): number {
  const isOpen = (step: number): boolean =>
    ((neighbourhood >> (middleBit + step)) & 1) === 1;
  let verdict = 0;
  for (const [direction, next] of isOpen(0) ? bitSteps.entries() : []) {
    const side = bitSteps[(direction + 1) & 3] ?? 0;
    const way = straightWay(direction);
    const turns = [side, -side].some((by) => isOpen(next + by) && !isOpen(by));
    verdict |= isOpen(next) && !turns ? way << 8 : way << 12;
    verdict |= isOpen(next) && turns ? way : 0;
    if (isOpen(next) && isOpen(side) && isOpen(next + side)) {
      verdict |= diagonalWay(direction);
    }
  }
  return verdict;
}

/** By neighbourhood. It is filled for the first map, so that a story does not wait for it. */
const verdicts = new Uint16Array(512);

/** A cell and those above and below it, as three bits. A neighbourhood is three of these, from the west. */
function columnAt(open: Uint8Array, stride: number, cell: number): number {
  return (
    (open[cell - stride] ?? 0) |
    ((open[cell] ?? 0) << 1) |
    ((open[cell + stride] ?? 0) << 2)
  );
}

/**
 * Where the straight runs from each open cell end. A jump point is a cell just past the end of a
 * wall beside the run: only there can a shortest path need to turn. A change touches only the runs
 * that lead to it or pass beside it, and waits for `settle`, so a building's tiles share the work.
 */
export class Jumps {
  /** Runs stop at jump points and at blocked cells. */
  readonly stops: Stops;
  /** By cell, the runs that end at a jump point and the diagonal steps that are legal. */
  readonly ways: Uint8Array;
  /** By cell, the steps after which a run goes on, and `isStale`. */
  readonly #onward: Uint8Array;
  readonly #stale: number[] = [];
  readonly #grid: Grid;

  constructor(grid: Grid) {
    const { open, width, height, stride } = grid;
    if (verdicts.at(-1) === 0) {
      verdicts.set(
        verdicts.map((_, neighbourhood) => verdictOn(neighbourhood)),
      );
    }
    this.#grid = grid;
    this.stops = new Stops(grid);
    this.ways = new Uint8Array(open.length);
    this.#onward = new Uint8Array(open.length);
    // Against each direction, since a run is worked out from the next cell's.
    for (let y = 1; y <= height; y++) this.#surveyRow(y);
    for (let y = height; y > 0; y--) this.#joinRow(y * stride, width);
  }

  changed(cell: number): void {
    const { stride } = this.#grid;
    const onward = this.#onward;
    for (let row = cell - stride; row <= cell + stride; row += stride) {
      for (let near = row - 1; near <= row + 1; near++) {
        const before = onward[near] ?? 0;
        if (!(before & isStale)) this.#stale.push(near);
        onward[near] = isStale;
      }
    }
  }

  /** Call it before `ways` or `stops` is read. */
  settle(): void {
    while (this.#stale.length > 0) this.#refresh(this.#stale.pop() ?? 0);
  }

  /** Works out all but the runs that go on to the east and south. */
  #surveyRow(y: number): void {
    const { open, width, stride } = this.#grid;
    const { ways, stops } = this;
    const onward = this.#onward;
    let cell = y * stride + 1;
    let neighbourhood = columnAt(open, stride, cell) << 6;
    let here = 0;
    for (let x = 1; x <= width; x++, cell++) {
      neighbourhood =
        (neighbourhood >> 3) | (columnAt(open, stride, cell + 1) << 6);
      const verdict = verdicts[neighbourhood] ?? 0;
      if (verdict === 0) continue;
      const beyond = (here & west) | ((ways[cell - stride] ?? 0) & north);
      here = verdict | ((verdict >> 8) & beyond);
      ways[cell] = here;
      onward[cell] = (verdict >> 8) & straightWays;
      for (let left = verdict >> 12; left !== 0; left &= left - 1) {
        stops.setAfter(x, y, 31 - Math.clz32(left & -left), true);
      }
    }
  }

  #joinRow(border: number, width: number): void {
    const { stride } = this.#grid;
    const { ways } = this;
    const onward = this.#onward;
    let here = 0;
    for (let cell = border + width; cell > border; cell--) {
      const beyond = (here & east) | ((ways[cell + stride] ?? 0) & south);
      here = (ways[cell] ?? 0) | ((onward[cell] ?? 0) & beyond);
      ways[cell] = here;
    }
  }

  /** Brings a cell up to date, and the runs that pass through it. Those end for now at a cell that is still stale. */
  #refresh(cell: number): void {
    const { open, steps, stride } = this.#grid;
    const { ways, stops } = this;
    const onward = this.#onward;
    onward[cell] = 0;
    if (open[cell] !== 1) return;
    const neighbourhood =
      columnAt(open, stride, cell - 1) |
      (columnAt(open, stride, cell) << 3) |
      (columnAt(open, stride, cell + 1) << 6);
    const verdict = verdicts[neighbourhood] ?? 0;
    const y = (cell / stride) | 0;
    const before = ways[cell] ?? 0;
    let here = verdict;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction] ?? 0;
      const way = straightWay(direction);
      const runsOn = (verdict >> 8) & way;
      here |= runsOn & (ways[cell + step] ?? 0);
      stops.setAfter(cell - y * stride, y, direction, runsOn === 0);
      if ((here ^ before) & way) {
        for (let at = cell - step; (onward[at] ?? 0) & way; at -= step) {
          ways[at] = (ways[at] ?? 0) ^ way;
        }
      }
    }
    ways[cell] = here;
    onward[cell] = (verdict >> 8) & straightWays;
  }
}
