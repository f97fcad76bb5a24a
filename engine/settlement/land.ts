import { Column, none } from "./columns.ts";
import { middleTileOf, widen, type Area } from "./geometry.ts";
import type { Kinds } from "./kinds.ts";
import { Navigation } from "./paths/navigation.ts";
import type { Terrain } from "./schema.ts";

/** The map and what lies on it. A tile is an index, row by row. */
export class Land {
  /** With every gate open. */
  readonly navigation: Navigation;
  /** The team whose gate stands on each such tile. */
  private readonly gates = new Map<number, number>();
  /** By team, with the others' gates shut. Each is made when it is first needed. */
  private readonly barred = new Map<number, Navigation>();
  /** 0, or 1 more than the kind of deposit. */
  private readonly depositKinds: Uint16Array;
  readonly depositAmounts: Column;
  /** The building whose footprint covers each tile. */
  readonly covered: Column;
  /** How many units stand on each tile or are bound for it, and how many work each deposit. */
  readonly standing: Column;
  readonly gatherers: Column;
  /** By seat, for those that have a view. It empties its own. */
  readonly changedDeposits = new Map<number, Set<number>>();

  constructor(
    private readonly kinds: Kinds,
    readonly width: number,
    readonly height: number,
    readonly terrain: Uint8Array,
    deposits: Iterable<readonly [tile: number, kind: number, amount: number]>,
  ) {
    const size = width * height;
    this.depositKinds = new Uint16Array(size);
    this.depositAmounts = new Column("count", size);
    this.covered = new Column("building", size);
    this.standing = new Column("count", size);
    this.gatherers = new Column("count", size);
    for (const [tile, kind, amount] of deposits) {
      this.depositKinds[tile] = kind + 1;
      this.depositAmounts.set(tile, amount);
    }
    this.navigation = new Navigation(width, height, (tile) =>
      this.isBlocked(tile),
    );
  }

  /** `none` outside the map. */
  tileAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height
      ? y * this.width + x
      : none;
  }

  xOf(tile: number): number {
    return tile % this.width;
  }

  yOf(tile: number): number {
    return (tile / this.width) | 0;
  }

  areaOf(tile: number): Area {
    return { x: this.xOf(tile), y: this.yOf(tile), width: 1, height: 1 };
  }

  middleOf(area: Area): number {
    const { x, y } = middleTileOf(area);
    return this.tileAt(x, y);
  }

  terrainAt(tile: number): Terrain {
    return this.kinds.terrain.at(this.terrain[tile] ?? 0);
  }

  depositAt(tile: number): number {
    return (this.depositKinds[tile] ?? 0) - 1;
  }

  /** The tiles that have one, in order. */
  depositTiles(): number[] {
    const { depositKinds } = this;
    const tiles: number[] = [];
    for (let tile = 0; tile < depositKinds.length; tile++) {
      if (depositKinds[tile] !== 0) {
        tiles.push(tile);
      }
    }
    return tiles;
  }

  /** Takes up to so much, and returns how much that was. An empty deposit is gone. */
  takeFromDeposit(tile: number, wanted: number): number {
    const taken = Math.min(wanted, this.depositAmounts.get(tile));
    this.depositAmounts.add(tile, -taken);
    for (const changed of this.changedDeposits.values()) {
      changed.add(tile);
    }
    if (this.depositAmounts.get(tile) === 0) {
      this.depositKinds[tile] = 0;
      this.reconsider(tile);
    }
    return taken;
  }

  cover(area: Area, building: number): void {
    for (const tile of this.tilesOf(area)) {
      this.covered.set(tile, building);
      this.gates.delete(tile);
      this.reconsider(tile);
    }
  }

  /** Lets one team through an area that is covered, until it is covered anew. */
  openGate(area: Area, team: number): void {
    for (const tile of this.tilesOf(area)) {
      this.gates.set(tile, team);
      this.reconsider(tile);
    }
  }

  navigationFor(team: number): Navigation {
    if (this.gates.size === 0) {
      return this.navigation;
    }
    let navigation = this.barred.get(team);
    if (!navigation) {
      navigation = new Navigation(this.width, this.height, (tile) =>
        this.isBarred(tile, team),
      );
      this.barred.set(team, navigation);
    }
    return navigation;
  }

  /** Those that are on the map. */
  tilesOf({ x, y, width, height }: Area): number[] {
    const tiles: number[] = [];
    for (
      let row = Math.max(0, y);
      row < Math.min(this.height, y + height);
      row++
    ) {
      for (
        let column = Math.max(0, x);
        column < Math.min(this.width, x + width);
        column++
      ) {
        tiles.push(row * this.width + column);
      }
    }
    return tiles;
  }

  /** The tiles of the map that lie so many steps outside an area, corners included. */
  ringAround({ x, y, width, height }: Area, distance = 1): number[] {
    const [left, top] = [x - distance, y - distance];
    const [right, bottom] = [
      x + width - 1 + distance,
      y + height - 1 + distance,
    ];
    const tiles: number[] = [];
    for (
      let row = Math.max(0, top);
      row <= Math.min(this.height - 1, bottom);
      row++
    ) {
      const stride = row === top || row === bottom ? 1 : right - left;
      for (let column = left; column <= right; column += stride) {
        if (column >= 0 && column < this.width) {
          tiles.push(row * this.width + column);
        }
      }
    }
    return tiles;
  }

  /** The square of the distance from an area's middle to a tile's, in half tiles. */
  remoteness(area: Area, tile: number): number {
    const across = 2 * this.xOf(tile) + 1 - (2 * area.x + area.width);
    const down = 2 * this.yOf(tile) + 1 - (2 * area.y + area.height);
    return across * across + down * down;
  }

  /** The tiles within a radius of an area's middle. */
  circle(area: Area, radius: number): number[] {
    return this.tilesOf(widen(area, radius)).filter(
      (tile) => this.remoteness(area, tile) <= 4 * radius * radius,
    );
  }

  /** Those that these tiles lie in, with every gate open. */
  regionsOf(tiles: readonly number[]): number[] {
    const regions = new Set(tiles.map((tile) => this.navigation.region(tile)));
    return [...regions].filter((region) => region !== 0);
  }

  /** Whether someone in a region can walk up to the area. */
  isReached(area: Area, region: number): boolean {
    return this.ringAround(area).some(
      (tile) => this.navigation.region(tile) === region,
    );
  }

  private reconsider(tile: number): void {
    this.navigation.setBlocked(tile, this.isBlocked(tile));
    for (const [team, navigation] of this.barred) {
      navigation.setBlocked(tile, this.isBarred(tile, team));
    }
  }

  private isBarred(tile: number, team: number): boolean {
    return this.isBlocked(tile) || (this.gates.get(tile) ?? team) !== team;
  }

  private isBlocked(tile: number): boolean {
    return (
      this.depositKinds[tile] !== 0 ||
      (this.covered.get(tile) !== none && !this.gates.has(tile)) ||
      this.terrainAt(tile).blocked === true
    );
  }
}
