import type { Terrain } from "../schema.ts";
import type { Dice } from "./dice.ts";
import { highest, specks } from "./patches.ts";
import type { Tile } from "./plan.ts";
import { cluster, disc, indexAt, type Size } from "./shapes.ts";

const sides = disc(1).filter(({ x, y }) => (x === 0) !== (y === 0));
const outcropRoom = disc(2);
const outcropMargin = disc(3);

/** A map while it is being generated. Its arrays are those of a `MapPlan`. */
export class Land {
  readonly terrain: Uint16Array;
  readonly deposits: Uint16Array;
  /** Tiles that nothing more may be put on. */
  private readonly kept: Uint8Array;
  private readonly blocked: Uint8Array;

  constructor(
    private readonly size: Size,
    kinds: readonly Terrain[],
    private readonly ground: number,
  ) {
    const area = size.width * size.height;
    this.terrain = new Uint16Array(area).fill(ground);
    this.deposits = new Uint16Array(area);
    this.kept = new Uint8Array(area);
    this.blocked = Uint8Array.from(kinds, ({ blocked }) => (blocked ? 1 : 0));
  }

  /** Makes tiles walkable, and keeps them so. */
  keepOpen(indices: Iterable<number>): void {
    for (const index of indices) {
      this.kept[index] = 1;
      this.deposits[index] = 0;
      if (this.isBlocked(index)) {
        this.terrain[index] = this.ground;
      }
    }
  }

  spreadTerrain(terrain: number, count: number, heights: Int16Array): void {
    this.spread(
      this.terrain,
      terrain,
      count,
      heights,
      (index) => this.kept[index] === 0 && this.terrain[index] === this.ground,
    );
  }

  spreadDeposit(deposit: number, count: number, heights: Int16Array): void {
    this.spread(this.deposits, deposit, count, heights, (index) =>
      this.isFree(index),
    );
  }

  /** Puts down small clusters that stand apart, until there are `count` or no place turns up. */
  scatterDeposit(deposit: number, count: number, dice: Dice): void {
    const { size } = this;
    let left = count;
    for (let tries = 200 + 20 * count; tries > 0 && left > 1; tries--) {
      const [x, y] = [dice(size.width), dice(size.height)];
      const at = (offset: Tile): number =>
        indexAt(size, x + offset.x, y + offset.y);
      if (
        outcropRoom.every((offset) => this.isFree(at(offset))) &&
        outcropMargin.every((offset) => this.deposits[at(offset)] !== deposit)
      ) {
        const amount = Math.min(left, 4 + dice(6));
        for (const offset of cluster(
          outcropRoom,
          { x: 0, y: 0 },
          amount,
          dice,
        )) {
          this.deposits[at(offset)] = deposit;
        }
        left -= amount;
      }
    }
  }

  /** What it costs to lead a way over each tile. Felling a wood spoils less than filling a lake. */
  obstacles(): Uint8Array {
    const costs = new Uint8Array(this.kept.length);
    for (let index = 0; index < costs.length; index++) {
      costs[index] = this.isBlocked(index) ? 12 : this.deposits[index] ? 5 : 0;
    }
    return costs;
  }

  /** Removes the specks of every patch and wood, and closes the pinholes in patches. */
  tidy(): void {
    const { size, terrain } = this;
    const strayTerrain = specks(size, terrain);
    const strayDeposits = specks(size, this.deposits);
    for (let index = 0; index < strayTerrain.length; index++) {
      if (strayTerrain[index] === 1) {
        terrain[index] = this.surroundings(index, strayTerrain);
      }
      if (strayDeposits[index] === 1) {
        this.deposits[index] = 0;
      }
    }
  }

  private spread(
    layer: Uint16Array,
    value: number,
    count: number,
    heights: Int16Array,
    isFree: (index: number) => boolean,
  ): void {
    const free = new Uint8Array(layer.length);
    for (let index = 0; index < free.length; index++) {
      free[index] = isFree(index) ? 1 : 0;
    }
    const patch = highest(heights, free, count);
    for (let index = 0; index < patch.length; index++) {
      if (patch[index] === 1) {
        layer[index] = value;
      }
    }
  }

  /** The terrain that a speck should give way to. It may block only a tile that is free. */
  private surroundings(index: number, stray: Uint8Array): number {
    const x = index % this.size.width;
    const y = (index - x) / this.size.width;
    const neighbour = sides
      .map((side) => indexAt(this.size, x + side.x, y + side.y))
      .find(
        (at) =>
          stray[at] === 0 &&
          (!this.isBlocked(at) || this.isBlocked(index) || this.isFree(index)),
      );
    return neighbour === undefined || this.kept[index] === 1
      ? this.ground
      : (this.terrain[neighbour] ?? this.ground);
  }

  private isBlocked(index: number): boolean {
    return this.blocked[this.terrain[index] ?? 0] === 1;
  }

  private isFree(index: number): boolean {
    return (
      this.kept[index] === 0 &&
      this.deposits[index] === 0 &&
      !this.isBlocked(index)
    );
  }
}
