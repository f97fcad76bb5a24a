import { cornersOf } from "./corners.ts";
import { costOf, distance } from "./distance.ts";
import { Frontier } from "./frontier.ts";
import type { Grid } from "./grid.ts";
import type { Jumps } from "./jumps.ts";
import { Visits } from "./visits.ts";
import { diagonalWay, noDirection, straightWay, waysOnward } from "./ways.ts";

/**
 * Jump point search (Harabor and Grastien): A* over only the cells where a path may have to turn.
 * Each leg from one visit to the next runs diagonally and then straight; either part may be empty.
 */
export class Search {
  /** One for each search, for each jump point reached, and for each 16 cells of a diagonal scan. */
  work = 0;
  readonly #grid: Grid;
  readonly #jumps: Jumps;
  readonly #visits: Visits;
  readonly #frontier: Frontier;
  #goalX = 0;
  #goalY = 0;
  /** The visit being expanded. */
  #origin = 0;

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
    this.work++;
    this.#goalX = goal % stride;
    this.#goalY = (goal / stride) | 0;
    this.#frontier.restart(
      distance(
        (start % stride) - this.#goalX,
        ((start / stride) | 0) - this.#goalY,
      ),
    );
    visits.clear();
    let visit = visits.add(start, noDirection, -1, 0);
    while (!visits.isBest(visit) || !this.#expand(visit)) {
      visit = this.#frontier.pop();
    }
    return cornersOf(this.#grid, visits, visit, goal);
  }

  /** True if one more leg reaches the goal: that costs just the visit's estimate, and none is lower. */
  #expand(visit: number): boolean {
    const { stride } = this.#grid;
    const cell = this.#visits.cell(visit);
    const y = (cell / stride) | 0;
    const x = cell - y * stride;
    const arrival = this.#visits.direction(visit);
    const ways = waysOnward(arrival, this.#jumps.ways[cell] ?? 0);
    if (this.#seesGoal(x, y, ways)) return true;
    this.#origin = visit;
    for (let untried = ways; untried !== 0; untried &= untried - 1) {
      const way = 31 - Math.clz32(untried & -untried);
      if (way < 4) this.#jump(x, y, way, 0);
      else this.#scanDiagonal(x, y, way - 4);
    }
    return false;
  }

  #seesGoal(x: number, y: number, onward: number): boolean {
    const horizontal = this.#goalX < x ? 2 : 0;
    const vertical = this.#goalY < y ? 3 : 1;
    const stepX = 1 - horizontal;
    const stepY = 2 - vertical;
    const columns = (this.#goalX - x) * stepX;
    const rows = (this.#goalY - y) * stepY;
    const diagonals = Math.min(columns, rows);
    const legal = diagonalWay(
      horizontal + 1 === vertical ? horizontal : vertical,
    );
    if (diagonals > 0 && !(onward & legal)) return false;

    const { ways, stops } = this.#jumps;
    const { stride } = this.#grid;
    let cell = y * stride + x;
    for (let taken = 0; taken < diagonals; taken++) {
      if (!((ways[cell] ?? 0) & legal)) return false;
      cell += stepX + stepY * stride;
    }
    const run = stops.run(
      x + diagonals * stepX,
      y + diagonals * stepY,
      columns > rows ? horizontal : vertical,
    );
    return Math.abs(columns - rows) <= run;
  }

  /** Between `first` and the next direction clockwise, jumping along both from every cell on the way. */
  #scanDiagonal(fromX: number, fromY: number, first: number): void {
    const { ways } = this.#jumps;
    const { stride } = this.#grid;
    const second = (first + 1) & 3;
    const stepX = 1 - (second & 2);
    const stepY = 1 - (first & 2);
    const legal = diagonalWay(first);
    const firstJumps = straightWay(first);
    const secondJumps = straightWay(second);
    let x = fromX;
    let y = fromY;
    let taken = 0;
    let here: number;
    do {
      x += stepX;
      y += stepY;
      taken++;
      here = ways[y * stride + x] ?? 0;
      if (here & firstJumps) this.#jump(x, y, first, taken);
      if (here & secondJumps) this.#jump(x, y, second, taken);
    } while (here & legal);
    this.work += taken >> 4;
  }

  /** Ends a leg that has come `diagonals` steps from the origin, by a run to the next jump point. */
  #jump(
    fromX: number,
    fromY: number,
    direction: number,
    diagonals: number,
  ): void {
    const visits = this.#visits;
    const run = this.#jumps.stops.run(fromX, fromY, direction);
    // Directions 2 and 3 count down, and the odd ones are vertical.
    const offset = Math.imul(run, 1 - (direction & 2));
    const down = Math.imul(offset, direction & 1);
    const x = fromX + offset - down;
    const y = fromY + down;
    const cell = y * this.#grid.stride + x;
    const cost = visits.cost(this.#origin) + costOf(diagonals, run);
    this.work++;
    if (!visits.improves(cell, cost)) return;
    this.#frontier.push(
      visits.add(cell, direction, this.#origin, cost),
      cost + distance(x - this.#goalX, y - this.#goalY),
    );
  }
}
