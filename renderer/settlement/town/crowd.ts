import {
  activities,
  partsPerTile,
  unitFields,
} from "../../../engine/settlement/records.ts";
import type { Point, Size } from "../../../engine/settlement/geometry.ts";

/** Where each field of a unit is in its row. Places are in tiles. */
export const column = {
  id: 0,
  kind: 1,
  seat: 2,
  activity: 3,
  load: 4,
  /** 1 if it faces left. */
  mirrored: 5,
  /** Where the simulation has it. */
  x: 6,
  y: 7,
  /** How far it is drawn from there, to keep clear of others on its tile. */
  nudgeX: 8,
  nudgeY: 9,
  /** Where it was drawn when the last view came. */
  fromX: 10,
  fromY: 11,
  /** How many earlier rows are on its tile. */
  rank: 12,
  /** A percentage. */
  health: 13,
  length: 14,
} as const;

const goldenAngle = 2.39996;
/** The share of the way to its new nudge that a unit goes with each view. */
const sidestep = 0.3;

/** Hears of a unit that has lost health, or all of it. */
type Witness = (harm: "blow" | "death", place: Point) => void;

/** Every unit as a row of one typed array, gliding from view to view. */
export class Crowd {
  count = 0;
  /** In the isometric view, a step down the map leads to the left. */
  isometric = false;
  #cells = new Float64Array(256 * column.length);
  readonly #rows = new Map<number, number>();
  readonly #map: Size;
  /** A number for each tile, for a pass over the rows. It leaves them all 0. */
  readonly #byTile: Int32Array;
  readonly #sideOfWork: (tile: number) => number;
  readonly #witness: Witness;

  /** `sideOfWork` is negative where the work at a tile lies to the left, and 0 if it cannot tell. */
  constructor(
    map: Size,
    sideOfWork: (tile: number) => number,
    witness: Witness = () => undefined,
  ) {
    this.#witness = witness;
    this.#map = map;
    this.#byTile = new Int32Array(map.width * map.height);
    this.#sideOfWork = sideOfWork;
  }

  get(row: number, field: number): number {
    return this.#cells[row * column.length + field] ?? 0;
  }

  /** Turns a unit towards a place. */
  face(row: number, { x, y }: Point): void {
    const down = this.isometric ? y - this.get(row, column.y) : 0;
    const side = x - this.get(row, column.x) - down;
    if (side !== 0) {
      this.#set(row, column.mirrored, side < 0 ? 1 : 0);
    }
  }

  rowOf(id: number): number | undefined {
    return this.#rows.get(id);
  }

  /** Where it is drawn, when the glide to the last view is this far along, from 0 to 1. */
  x(row: number, progress: number): number {
    const from = this.get(row, column.fromX);
    const to = this.get(row, column.x) + this.get(row, column.nudgeX);
    return from + (to - from) * progress;
  }

  y(row: number, progress: number): number {
    const from = this.get(row, column.fromY);
    const to = this.get(row, column.y) + this.get(row, column.nudgeY);
    return from + (to - from) * progress;
  }

  /** Begins a glide from where the last one has got to. Without `smooth`, units part at once. */
  apply(records: Int32Array, progress: number, smooth: boolean): void {
    for (let row = 0; row < this.count; row += 1) {
      this.#set(row, column.fromX, this.x(row, progress));
      this.#set(row, column.fromY, this.y(row, progress));
    }
    for (let at = 0; at < records.length; at += unitFields.length) {
      this.#read(records, at);
    }
    this.#nudgeApart(smooth ? sidestep : 1);
  }

  /** Turns each unit that is fighting towards a fighter of another seat beside it. */
  squareUp(): void {
    const fighters = this.#byTile;
    const eachFighter = (visit: (row: number, tile: number) => void): void => {
      for (let row = 0; row < this.count; row += 1) {
        if (this.get(row, column.activity) === activities.fighting) {
          visit(row, this.#tileOf(row));
        }
      }
    };
    const { width } = this.#map;
    const steps = [
      1,
      -1,
      width,
      -width,
      1 - width,
      width - 1,
      1 + width,
      -1 - width,
    ];
    eachFighter((row, tile) => (fighters[tile] = row + 1));
    eachFighter((row, tile) => {
      for (const step of steps) {
        const other = (fighters[tile + step] || row + 1) - 1;
        if (this.get(other, column.seat) !== this.get(row, column.seat)) {
          this.face(row, {
            x: this.get(other, column.x),
            y: this.get(other, column.y),
          });
          break;
        }
      }
    });
    eachFighter((_, tile) => (fighters[tile] = 0));
  }

  #set(row: number, field: number, value: number): void {
    this.#cells[row * column.length + field] = value;
  }

  #read(records: Int32Array, at: number): void {
    const id = records[at + unitFields.id] ?? 0;
    const kind = records[at + unitFields.kind] ?? -1;
    const health = records[at + unitFields.health] ?? 0;
    const known = this.#rows.get(id);
    if (known !== undefined && health < this.get(known, column.health)) {
      const place = { x: this.x(known, 1), y: this.y(known, 1) };
      this.#witness(kind < 0 ? "death" : "blow", place);
    }
    if (kind < 0) {
      this.#remove(id);
      return;
    }
    const x = (records[at + unitFields.x] ?? 0) / partsPerTile;
    const y = (records[at + unitFields.y] ?? 0) / partsPerTile;
    const activity = records[at + unitFields.activity] ?? 0;
    const row = known ?? this.#add(id, x, y);
    this.face(row, { x, y });
    this.#set(row, column.health, health);
    this.#set(row, column.kind, kind);
    this.#set(row, column.seat, records[at + unitFields.seat] ?? 0);
    this.#set(row, column.load, records[at + unitFields.load] ?? -1);
    this.#set(row, column.activity, activity);
    this.#set(row, column.x, x);
    this.#set(row, column.y, y);
    const side =
      activity === activities.working ? this.#sideOfWork(this.#tileOf(row)) : 0;
    if (side !== 0) {
      this.#set(row, column.mirrored, side < 0 ? 1 : 0);
    }
  }

  #add(id: number, x: number, y: number): number {
    const row = this.count;
    this.count += 1;
    if (this.count * column.length > this.#cells.length) {
      const larger = new Float64Array(this.#cells.length * 2);
      larger.set(this.#cells);
      this.#cells = larger;
    }
    this.#cells.fill(0, row * column.length, this.count * column.length);
    this.#rows.set(id, row);
    this.#set(row, column.id, id);
    this.#set(row, column.x, x);
    this.#set(row, column.y, y);
    this.#set(row, column.fromX, x);
    this.#set(row, column.fromY, y);
    return row;
  }

  /** The last row fills the gap. */
  #remove(id: number): void {
    const row = this.#rows.get(id);
    if (row !== undefined) {
      this.count -= 1;
      const last = this.count * column.length;
      this.#cells.copyWithin(row * column.length, last, last + column.length);
      this.#rows.set(this.get(row, column.id), row);
      this.#rows.delete(id);
    }
  }

  #tileOf(row: number): number {
    const x = Math.floor(this.get(row, column.x));
    return Math.floor(this.get(row, column.y)) * this.#map.width + x;
  }

  /** Units that share a tile stand round its middle. One alone is a little off it, or all would stand in ranks. */
  #nudgeApart(share: number): void {
    const heads = this.#byTile;
    for (let row = 0; row < this.count; row += 1) {
      const tile = this.#tileOf(row);
      this.#set(row, column.rank, heads[tile] ?? 0);
      heads[tile] = (heads[tile] ?? 0) + 1;
    }
    for (let row = 0; row < this.count; row += 1) {
      const isAlone = heads[this.#tileOf(row)] === 1;
      const radius = isAlone ? 0.13 : 0.3;
      const angle =
        this.get(row, isAlone ? column.id : column.rank) * goldenAngle;
      this.#ease(row, column.nudgeX, Math.cos(angle) * radius, share);
      this.#ease(row, column.nudgeY, Math.sin(angle) * radius * 0.7, share);
    }
    for (let row = 0; row < this.count; row += 1) {
      heads[this.#tileOf(row)] = 0;
    }
  }

  #ease(row: number, field: number, goal: number, share: number): void {
    const now = this.get(row, field);
    this.#set(row, field, now + (goal - now) * share);
  }
}
