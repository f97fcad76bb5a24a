import { diagonalCost, distance, straightCost } from "./distance.ts";
import { Frontier } from "./frontier.ts";
import type { Grid } from "./grid.ts";
import { diagonalSign, jumpSign, type Jumps } from "./jumps.ts";
import { Visits } from "./visits.ts";

/**
 * Jump point search (Harabor and Grastien): A* over only the cells where a path may have to turn.
 * Each leg from one visit to the next runs diagonally and then straight; either part may be empty.
 */
export class Search {
  /** One for each jump point that was reached, and for each 16 cells of a diagonal scan. */
  work = 0;
  readonly #grid: Grid;
  readonly #jumps: Jumps;
  readonly #visits: Visits;
  readonly #frontier: Frontier;
  #goal = 0;
  #goalX = 0;
  #goalY = 0;
  /** The visit being expanded. */
  #origin = 0;
  /** From there to the goal, by direction. Negative where the goal lies behind. */
  readonly #ahead = new Int32Array(4);

  constructor(grid: Grid, jumps: Jumps) {
    this.#grid = grid;
    this.#jumps = jumps;
    this.#visits = new Visits(grid.open.length);
    // A leg adds its length to the cost so far, and at most as much to the distance left.
    this.#frontier = new Frontier(2 * distance(grid.width, grid.height));
  }

  /** The corners as tiles, goal first. The two cells must differ and lie in one region. */
  run(start: number, goal: number): number[] {
    const visits = this.#visits;
    const { stride } = this.#grid;
    this.#goal = goal;
    this.#goalX = goal % stride;
    this.#goalY = (goal / stride) | 0;
    visits.clear();
    this.#frontier.restart(this.#distanceLeft(start));
    this.#standAt(visits.add(start, 0, 0, 0));
    for (let direction = 0; direction < 4; direction++) {
      this.#goStraight(start, direction);
      this.#goDiagonally(start, direction);
    }
    for (;;) {
      const visit = this.#frontier.pop();
      if (visits.cell(visit) === goal) return this.#corners(visit);
      if (visits.isBest(visit)) this.#expand(visit);
    }
  }

  #standAt(visit: number): void {
    const { stride } = this.#grid;
    const cell = this.#visits.cell(visit);
    const y = (cell / stride) | 0;
    const x = cell - y * stride;
    this.#origin = visit;
    this.#ahead[0] = this.#goalX - x;
    this.#ahead[1] = this.#goalY - y;
    this.#ahead[2] = x - this.#goalX;
    this.#ahead[3] = y - this.#goalY;
  }

  /** Goes on, and round the end of the wall on either side. Any other way has a path as short without this cell. */
  #expand(visit: number): void {
    const { open, steps } = this.#grid;
    const cell = this.#visits.cell(visit);
    const direction = this.#visits.direction(visit);
    const behind = cell - (steps[direction] ?? 0);
    const right = (direction + 1) & 3;
    const left = (direction + 3) & 3;
    const side = steps[right] ?? 0;
    this.#standAt(visit);
    this.#goStraight(cell, direction);
    if ((open[cell + side] ?? 0) > (open[behind + side] ?? 0)) {
      this.#goStraight(cell, right);
      this.#goDiagonally(cell, direction);
    }
    if ((open[cell - side] ?? 0) > (open[behind - side] ?? 0)) {
      this.#goStraight(cell, left);
      this.#goDiagonally(cell, left);
    }
  }

  #goStraight(from: number, direction: number): void {
    if (this.#ahead[direction ^ 1] === 0) this.#tryGoal(from, direction, 0);
    this.#jump(from, direction, 0);
  }

  /** Between `first` and the next direction clockwise, trying both from every cell on the way. */
  #goDiagonally(from: number, first: number): void {
    const { signs } = this.#jumps;
    const { steps } = this.#grid;
    const second = (first + 1) & 3;
    const step = (steps[first] ?? 0) + (steps[second] ?? 0);
    const legal = diagonalSign(first);
    const firstJumps = jumpSign(first);
    const secondJumps = jumpSign(second);
    let cell = from;
    let taken = 0;
    let sign = signs[cell] ?? 0;
    while (sign & legal) {
      cell += step;
      taken++;
      sign = signs[cell] ?? 0;
      if (sign & firstJumps) this.#jump(cell, first, taken);
      if (sign & secondJumps) this.#jump(cell, second, taken);
    }
    this.work += taken >> 4;

    const alongFirst = this.#ahead[first] ?? 0;
    const alongSecond = this.#ahead[second] ?? 0;
    const level = Math.min(alongFirst, alongSecond);
    if (level > 0 && level <= taken) {
      const direction = alongFirst > alongSecond ? first : second;
      this.#tryGoal(from + level * step, direction, level);
    }
  }

  /** `from` is level with the goal, and `diagonals` steps from the origin. */
  #tryGoal(from: number, direction: number, diagonals: number): void {
    const straights = (this.#ahead[direction] ?? 0) - diagonals;
    const run = this.#jumps.runs[from * 4 + direction] ?? 0;
    if (straights >= 0 && straights <= Math.abs(run)) {
      this.#reach(this.#goal, direction, diagonals, straights);
    }
  }

  #jump(from: number, direction: number, diagonals: number): void {
    const run = this.#jumps.runs[from * 4 + direction] ?? 0;
    if (run <= 0) return;
    const cell = from + run * (this.#grid.steps[direction] ?? 0);
    this.#reach(cell, direction, diagonals, run);
  }

  #reach(
    cell: number,
    direction: number,
    diagonals: number,
    straights: number,
  ): void {
    const visits = this.#visits;
    const leg = diagonals * diagonalCost + straights * straightCost;
    const cost = visits.cost(this.#origin) + leg;
    this.work++;
    if (!visits.improves(cell, cost)) return;
    const visit = visits.add(cell, direction, this.#origin, cost);
    this.#frontier.push(visit, cost + this.#distanceLeft(cell));
  }

  #distanceLeft(cell: number): number {
    const { stride } = this.#grid;
    const y = (cell / stride) | 0;
    return distance(cell - y * stride - this.#goalX, y - this.#goalY);
  }

  #corners(last: number): number[] {
    const grid = this.#grid;
    const visits = this.#visits;
    const { stride } = grid;
    const corners: number[] = [];
    let laterStep = 0;
    for (let visit = last; visit !== 0; visit = visits.parent(visit)) {
      const end = visits.cell(visit);
      const start = visits.cell(visits.parent(visit));
      const across = (end % stride) - (start % stride);
      const down = ((end / stride) | 0) - ((start / stride) | 0);
      const diagonals = Math.min(Math.abs(across), Math.abs(down));
      const diagonal = Math.sign(across) + Math.sign(down) * stride;
      const straight = grid.steps[visits.direction(visit)] ?? 0;
      const bend = start + diagonals * diagonal;
      if (bend !== end && straight !== laterStep)
        corners.push(grid.tileOf(end));
      if (bend !== start) corners.push(grid.tileOf(bend));
      laterStep = bend === start ? straight : diagonal;
    }
    return corners;
  }
}
