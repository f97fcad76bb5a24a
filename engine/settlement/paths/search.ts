import { diagonalCost, distance, straightCost } from "./distance.ts";
import { Frontier } from "./frontier.ts";
import type { Grid } from "./grid.ts";
import type { Jumps } from "./jumps.ts";

const expanded = 4;

/** Jump point search. Each leg of a path runs diagonally and then straight. */
export class Search {
  work = 0;
  readonly #grid: Grid;
  readonly #jumps: Int16Array;
  readonly #steps: Int32Array;
  readonly #frontier = new Frontier();
  readonly #costs: Float64Array;
  readonly #parents: Int32Array;
  readonly #states: Int32Array;
  #stamp = 0;
  #goal = 0;
  #goalX = 0;
  #goalY = 0;
  #origin = 0;

  constructor(grid: Grid, jumps: Jumps) {
    this.#grid = grid;
    this.#jumps = jumps.table;
    this.#steps = Int32Array.of(1, grid.stride, -1, -grid.stride);
    this.#costs = new Float64Array(grid.open.length);
    this.#parents = new Int32Array(grid.open.length);
    this.#states = new Int32Array(grid.open.length);
  }

  run(start: number, goal: number): number[] {
    const { stride } = this.#grid;
    this.#stamp += 8;
    this.#frontier.clear();
    this.#goal = goal;
    this.#goalX = goal % stride;
    this.#goalY = (goal / stride) | 0;
    this.#origin = start;
    this.#costs[start] = 0;
    this.#states[start] = this.#stamp + expanded;
    for (let direction = 0; direction < 4; direction++) {
      this.#straight(start, direction, 0);
      this.#diagonal(start, direction, (direction + 1) & 3, 0);
    }
    for (;;) {
      const cell = this.#frontier.pop();
      if (cell === goal) return this.#corners(start);
      this.#expand(cell);
    }
  }

  #expand(cell: number): void {
    const direction = (this.#states[cell] ?? 0) - this.#stamp;
    if (direction === expanded) return;
    this.#states[cell] = this.#stamp + expanded;
    this.#origin = cell;
    const { open } = this.#grid;
    const cost = this.#costs[cell] ?? 0;
    const behind = cell - (this.#steps[direction] ?? 0);
    this.#straight(cell, direction, cost);
    for (let turn = 1; turn < 4; turn += 2) {
      const side = (direction + turn) & 3;
      const step = this.#steps[side] ?? 0;
      if ((open[cell + step] ?? 0) > (open[behind + step] ?? 0)) {
        this.#straight(cell, side, cost);
        this.#diagonal(cell, direction, side, cost);
      }
    }
  }

  #diagonal(from: number, first: number, second: number, base: number): void {
    const { open } = this.#grid;
    const one = this.#steps[first] ?? 0;
    const other = this.#steps[second] ?? 0;
    let cell = from;
    let cost = base;
    while (open[cell + one] && open[cell + other] && open[cell + one + other]) {
      cell += one + other;
      cost += diagonalCost;
      this.#straight(cell, first, cost);
      this.#straight(cell, second, cost);
    }
  }

  #straight(from: number, direction: number, cost: number): void {
    this.work++;
    const jump = this.#jumps[from * 4 + direction] ?? 0;
    const step = this.#steps[direction] ?? 0;
    const toGoal = (this.#goal - from) / step;
    if (toGoal >= 0 && toGoal <= Math.abs(jump) && Number.isInteger(toGoal)) {
      this.#reach(this.#goal, direction, cost + toGoal * straightCost);
    } else if (jump > 0) {
      this.#reach(from + jump * step, direction, cost + jump * straightCost);
    }
  }

  #reach(cell: number, direction: number, cost: number): void {
    const seen = (this.#states[cell] ?? 0) >= this.#stamp;
    if (seen && (this.#costs[cell] ?? 0) <= cost) return;
    this.#states[cell] = this.#stamp + direction;
    this.#costs[cell] = cost;
    this.#parents[cell] = this.#origin;
    const { stride } = this.#grid;
    const y = (cell / stride) | 0;
    const left = distance(cell - y * stride - this.#goalX, y - this.#goalY);
    this.#frontier.push(cell, cost + left);
  }

  #corners(start: number): number[] {
    const grid = this.#grid;
    const { stride } = grid;
    const corners: number[] = [];
    for (let cell = this.#goal; cell !== start;) {
      const parent = this.#parents[cell] ?? 0;
      const across = (cell % stride) - (parent % stride);
      const down = ((cell / stride) | 0) - ((parent / stride) | 0);
      const diagonals = Math.min(Math.abs(across), Math.abs(down));
      const bend =
        parent + diagonals * (Math.sign(across) + Math.sign(down) * stride);
      corners.push(grid.tileOf(cell));
      if (bend !== parent && bend !== cell) corners.push(grid.tileOf(bend));
      cell = parent;
    }
    return corners;
  }
}
