import type {
  BuildingView,
  Setting,
  TileMapView,
} from "../../../engine/game/views.ts";
import {
  contains,
  middleOf,
  type Area,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import {
  depositFields,
  fogStates,
  partsPerTile,
  shotFields,
  ticksPerSecond,
} from "../../../engine/settlement/records.ts";
import { Alerts } from "./alerts.svelte.ts";
import { charted } from "./chart.ts";
import { Crowd } from "./crowd.ts";
import { Fray } from "./fray.ts";

/** After a longer gap in game time, a straight glide would cut through walls. */
const longestGlide = ticksPerSecond;
const tickMilliseconds = 1000 / ticksPerSecond;

/** What the player knows of the tile map, put together from views that carry only what changed. */
export class Town {
  /** Rises with each change. Nothing else here is reactive, because there is so much of it. */
  edition = $state(0);
  readonly setting: Setting;
  /** For each tile, a kind of deposit or -1. */
  readonly deposits: Int16Array;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- `edition` announces its changes.
  readonly buildings = new Map<number, BuildingView>();
  readonly crowd: Crowd;
  readonly fray = new Fray();
  readonly alerts = new Alerts();
  /** For each tile a kind, which is a guess until it is explored. Each change brings a new array. */
  terrain: Uint8Array;
  territory: Uint8Array;
  /** One of `fogStates` for each tile. Each change brings a new array. */
  fog: Uint8Array;
  /** For each tile, how many buildings cover it. A site may lie on rubble. */
  readonly #covered: Uint8Array;
  #tick = -Infinity;
  #glideStart = -Infinity;
  #glideTime = tickMilliseconds;

  constructor(setting: Setting) {
    const tiles = setting.width * setting.height;
    this.setting = setting;
    this.deposits = new Int16Array(tiles).fill(-1);
    this.terrain = new Uint8Array(tiles);
    this.territory = new Uint8Array(tiles);
    this.fog = new Uint8Array(tiles).fill(fogStates.visible);
    this.#covered = new Uint8Array(tiles);
    this.crowd = new Crowd(
      setting,
      (tile) => this.#workIn(tile + 1) - this.#workIn(tile - 1),
      (harm, place) => this.fray.add(harm, place, performance.now()),
    );
  }

  /** `now` is in milliseconds. */
  apply(view: TileMapView, now: number): void {
    const { deposits, buildings, removedBuildings, units, territory } = view;
    for (let at = 0; at < deposits.length; at += depositFields.length) {
      this.deposits[deposits[at + depositFields.tile] ?? 0] =
        deposits[at + depositFields.kind] ?? -1;
    }
    for (const id of removedBuildings) {
      this.#cover(this.buildings.get(id), -1);
      this.buildings.delete(id);
    }
    for (const building of buildings) {
      const before = this.buildings.get(building.id);
      if (before?.phase === "standing" && building.health < before.health) {
        this.fray.add("blow", middleOf(building), now);
      }
      this.#cover(before, -1);
      this.#cover(building, 1);
      this.buildings.set(building.id, building);
    }
    this.territory = territory ?? this.territory;
    if (units.length > 0) {
      this.#glide(units, view.tick - this.#tick <= longestGlide, now);
    }
    this.#tick = view.tick;
    this.fog = view.fog ?? this.fog;
    if (view.terrain.length > 0) {
      this.terrain = charted(
        this.terrain,
        view.terrain,
        this.fog,
        this.setting,
      );
    }
    this.#shoot(view.shots, now);
    view.alerts.forEach((alert) => this.alerts.raise(alert));
    const changes = [deposits, buildings, removedBuildings, units, view.shots];
    if (territory || view.fog || changes.some(({ length }) => length > 0)) {
      this.edition += 1;
    }
  }

  /** How far the units are on their way to where the last view put them, from 0 to 1. */
  progress(now: number): number {
    return Math.max(0, Math.min(1, (now - this.#glideStart) / this.#glideTime));
  }

  has(tile: Point): boolean {
    const { width, height } = this.setting;
    return contains({ x: 0, y: 0, width, height }, tile);
  }

  /** Whether any of these tiles is in sight. */
  sees(area: Area): boolean {
    return this.#fogLifts(area, fogStates.visible);
  }

  /** Whether any of these tiles has been explored. */
  knows(area: Area): boolean {
    return this.#fogLifts(area, fogStates.remembered);
  }

  /** A kind, or -1. */
  depositAt(tile: Point): number {
    const index = tile.y * this.setting.width + tile.x;
    return this.has(tile) ? (this.deposits[index] ?? -1) : -1;
  }

  buildingAt(tile: Point): BuildingView | undefined {
    const here = [...this.buildings.values()].filter((building) =>
      contains(building, tile),
    );
    return here.find(({ phase }) => phase !== "rubble") ?? here[0];
  }

  #fogLifts({ x, y, width, height }: Area, state: number): boolean {
    const { fog, setting } = this;
    const end = Math.min(setting.width, x + width);
    for (let row = Math.max(0, y); row < y + height; row += 1) {
      for (let column = Math.max(0, x); column < end; column += 1) {
        if ((fog[row * setting.width + column] ?? 0) >= state) {
          return true;
        }
      }
    }
    return false;
  }

  #shoot(shots: Int32Array, now: number): void {
    this.fray.addShots(shots, now);
    for (let at = 0; at < shots.length; at += shotFields.length) {
      const row = this.crowd.rowOf(shots[at + shotFields.unit] ?? -1);
      if (row !== undefined) {
        this.crowd.face(row, {
          x: (shots[at + shotFields.toX] ?? 0) / partsPerTile,
          y: (shots[at + shotFields.toY] ?? 0) / partsPerTile,
        });
      }
    }
  }

  #glide(units: Int32Array, smooth: boolean, now: number): void {
    this.crowd.apply(units, this.progress(now), smooth);
    this.crowd.squareUp();
    // A glide lasts a little longer than views are apart, so that a late one causes no halt.
    const gap = Math.min(now - this.#glideStart, 3 * tickMilliseconds);
    this.#glideTime += (gap * 1.25 - this.#glideTime) / 4;
    this.#glideStart = smooth ? now : -Infinity;
  }

  #cover(building: BuildingView | undefined, change: number): void {
    if (building) {
      const { x, y, width, height } = building;
      for (let row = y; row < y + height; row += 1) {
        const first = row * this.setting.width + x;
        for (let tile = first; tile < first + width; tile += 1) {
          this.#covered[tile] = (this.#covered[tile] ?? 0) + change;
        }
      }
    }
  }

  /** How much there is to work at in a tile, and less in those above and below it. */
  #workIn(tile: number): number {
    const { width } = this.setting;
    return (
      3 * this.#filled(tile) +
      this.#filled(tile - width) +
      this.#filled(tile + width)
    );
  }

  #filled(tile: number): number {
    return (this.deposits[tile] ?? -1) >= 0 || this.#covered[tile] ? 1 : 0;
  }
}
