import { Grid } from "./grid.ts";
import { Jumps } from "./jumps.ts";
import { Regions } from "./regions.ts";
import { Search } from "./search.ts";

/**
 * Where units can walk: eight neighbours, no corner cutting. Tiles are indices, `y * width + x`.
 * A path and its work depend only on the query and on which tiles are blocked now, never on
 * earlier changes or queries, so a game that is loaded goes on as the one that was saved.
 */
export class Navigation {
  readonly #grid: Grid;
  readonly #regions: Regions;
  readonly #jumps: Jumps;
  readonly #search: Search;

  constructor(
    readonly width: number,
    readonly height: number,
    isBlocked: (tile: number) => boolean,
  ) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(`A map cannot be ${width} × ${height} tiles.`);
    }
    this.#grid = new Grid(width, height, isBlocked);
    this.#regions = new Regions(this.#grid);
    this.#jumps = new Jumps(this.#grid);
    this.#search = new Search(this.#grid, this.#jumps);
  }

  /** A running count of search work, which the simulation caps per tick. One unit is about one jump point. */
  get work(): number {
    return this.#search.work;
  }

  /** False outside the map. */
  isOpen(tile: number): boolean {
    return this.#grid.open[this.#grid.cellOf(tile)] === 1;
  }

  setBlocked(tile: number, blocked: boolean): void {
    const cell = this.#grid.cellOf(tile);
    if (cell === 0) throw new RangeError(`Tile ${tile} is not on the map.`);
    if (this.isOpen(tile) !== blocked) return;
    this.#grid.open[cell] = blocked ? 0 : 1;
    this.#jumps.changed(cell);
    if (blocked) this.#regions.blocked(cell);
    else this.#regions.opened(cell);
  }

  /**
   * Equal for two open tiles exactly if one can be reached from the other; 0 for a blocked tile.
   * The numbers themselves mean nothing, and hold only until the next change.
   */
  region(tile: number): number {
    return this.#regions.of(this.#grid.cellOf(tile));
  }

  /**
   * The corners of a shortest path, from the goal back to the first corner after `from`, so that
   * the walker pops them. Each lies in a straight or diagonal line from the one before.
   * Empty if `from === to`; otherwise null if either is blocked or there is no way.
   */
  findPath(from: number, to: number): number[] | null {
    if (from === to) return [];
    const region = this.region(from);
    if (region === 0 || region !== this.region(to)) return null;
    this.#jumps.settle();
    return this.#search.run(this.#grid.cellOf(from), this.#grid.cellOf(to));
  }
}
