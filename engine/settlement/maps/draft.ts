import type { Size } from "../geometry.ts";
import type { Terrain } from "../schema.ts";
import { coverHighest, specks } from "./patches.ts";
import type { Tile } from "./plan.ts";
import { disc, indexAt } from "./shapes.ts";

const neighbourhood = disc(1);
const sides = neighbourhood.filter(({ x, y }) => (x === 0) !== (y === 0));

const keeping = { nothing: 0, walkable: 1, buildable: 2 } as const;

export function isBuildable(terrain: Terrain | undefined): boolean {
  return terrain !== undefined && !terrain.blocked && !terrain.unbuildable;
}

/** A map while it is being generated. Its arrays are those of a `MapPlan`. */
export class Draft {
  readonly terrain: Uint16Array;
  readonly deposits: Uint16Array;
  /** What each tile must stay, from `keeping`. */
  private readonly kept: Uint8Array;
  /** By kind of terrain, 1 if it cannot be walked on. */
  private readonly blocks: Uint8Array;

  constructor(
    readonly size: Size,
    private readonly kinds: readonly Terrain[],
    private readonly ground: number,
  ) {
    const area = size.width * size.height;
    this.terrain = new Uint16Array(area).fill(ground);
    this.deposits = new Uint16Array(area);
    this.kept = new Uint8Array(area);
    this.blocks = Uint8Array.from(kinds, ({ blocked }) => (blocked ? 1 : 0));
  }

  /** Clears tiles of what blocks them, and limits what may be put on them. */
  keep(as: "walkable" | "buildable", indices: Iterable<number>): void {
    for (const index of indices) {
      this.kept[index] = Math.max(this.kept[index] ?? 0, keeping[as]);
      this.deposits[index] = 0;
      if (this.isBlocked(index)) {
        this.terrain[index] = this.ground;
      }
    }
  }

  spreadTerrain(terrain: number, count: number, heights: Int16Array): void {
    const free = new Uint8Array(heights.length);
    for (let index = 0; index < free.length; index++) {
      free[index] =
        this.terrain[index] === this.ground && this.takes(index, terrain)
          ? 1
          : 0;
    }
    coverHighest(this.terrain, terrain, heights, free, count);
  }

  spreadDeposit(deposit: number, count: number, heights: Int16Array): void {
    const free = new Uint8Array(heights.length);
    for (let index = 0; index < free.length; index++) {
      free[index] = this.isFree(index) ? 1 : 0;
    }
    coverHighest(this.deposits, deposit, heights, free, count);
  }

  /** Whether a deposit can go on a tile without touching another of its kind. */
  hasRoomFor(deposit: number, { x, y }: Tile): boolean {
    return (
      this.isFree(indexAt(this.size, x, y)) &&
      neighbourhood.every(
        (offset) =>
          this.deposits[indexAt(this.size, x + offset.x, y + offset.y)] !==
          deposit,
      )
    );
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
      if (strayDeposits[index] === 1) {
        this.deposits[index] = 0;
      }
      if (strayTerrain[index] === 1) {
        terrain[index] = this.surroundings(index, strayTerrain);
        strayTerrain[index] = 0;
      }
    }
  }

  /** The terrain that a speck gives way to. */
  private surroundings(index: number, stray: Uint8Array): number {
    const x = index % this.size.width;
    const y = (index - x) / this.size.width;
    return (
      sides
        .map((side) => indexAt(this.size, x + side.x, y + side.y))
        .filter((at) => stray[at] === 0)
        .map((at) => this.terrain[at] ?? this.ground)
        .find((terrain) => this.takes(index, terrain)) ?? this.ground
    );
  }

  private takes(index: number, terrain: number): boolean {
    return this.blocks[terrain] === 1
      ? this.kept[index] === keeping.nothing && this.deposits[index] === 0
      : this.kept[index] !== keeping.buildable ||
          isBuildable(this.kinds[terrain]);
  }

  private isBlocked(index: number): boolean {
    return this.blocks[this.terrain[index] ?? 0] === 1;
  }

  private isFree(index: number): boolean {
    return (
      this.kept[index] === keeping.nothing &&
      this.deposits[index] === 0 &&
      !this.isBlocked(index)
    );
  }
}
