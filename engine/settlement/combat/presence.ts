import { none } from "../columns.ts";
import type { Area } from "../geometry.ts";
import type { Settlement } from "../settlement.ts";

/** A cell is 8 tiles square. */
const cellBits = 3;

/** For each cell and team a chain of entries, and for each cell a bit for each team that is in it. */
class Layer {
  readonly teams: Uint8Array;
  readonly firsts: Int32Array;
  readonly ids: number[] = [];
  readonly nexts: number[] = [];

  constructor(
    cells: number,
    private readonly seats: number,
  ) {
    this.teams = new Uint8Array(cells);
    this.firsts = new Int32Array(cells * seats);
  }

  clear(): void {
    this.teams.fill(0);
    this.ids.length = 0;
    this.nexts.length = 0;
  }

  add(cell: number, team: number, id: number): void {
    const present = this.teams[cell] ?? 0;
    const chain = cell * this.seats + team;
    this.nexts.push(
      present & (1 << team) ? (this.firsts[chain] ?? none) : none,
    );
    this.firsts[chain] = this.ids.push(id) - 1;
    this.teams[cell] = present | (1 << team);
  }
}

/** Who is where, on a coarse grid. Looking for enemies where there are none costs a few reads, however many friends there are. */
export class Presence {
  private readonly columns: number;
  private readonly rows: number;
  private readonly layers: Record<"units" | "buildings", Layer>;

  constructor(private readonly settlement: Settlement) {
    const { land, seats } = settlement;
    this.columns = ((land.width - 1) >> cellBits) + 1;
    this.rows = ((land.height - 1) >> cellBits) + 1;
    const cells = this.columns * this.rows;
    this.layers = {
      units: new Layer(cells, seats),
      buildings: new Layer(cells, seats),
    };
  }

  /** It holds until something moves. Walls are left out, since nobody goes for one that is not in the way. */
  survey(): void {
    const { land, units, buildings, teams } = this.settlement;
    const { layers } = this;
    layers.units.clear();
    layers.buildings.clear();
    for (let unit = 0; unit < units.count; unit++) {
      if (units.exists(unit)) {
        const tile = units.columns.tile.get(unit);
        layers.units.add(
          this.cellAt(land.xOf(tile), land.yOf(tile)),
          teams[units.columns.seat.get(unit)] ?? 0,
          unit,
        );
      }
    }
    for (let id = 0; id < buildings.count; id++) {
      if (
        buildings.exists(id) &&
        !buildings.is(id, "rubble") &&
        !buildings.kindOf(id).isWall
      ) {
        const { x, y, width, height } = buildings.areaOf(id);
        const team = teams[buildings.columns.seat.get(id)] ?? 0;
        for (let row = y >> cellBits; row << cellBits < y + height; row++) {
          for (let at = x >> cellBits; at << cellBits < x + width; at++) {
            layers.buildings.add(row * this.columns + at, team, id);
          }
        }
      }
    }
  }

  /**
   * Of a seat's enemies in the cells within a range of an area, the one that scores lowest, or `none`
   * if all score `Infinity`. `score` is told the least so far, and may give up on one that cannot match it.
   */
  best(
    sort: "units" | "buildings",
    seat: number,
    { x, y, width, height }: Area,
    range: number,
    score: (id: number, least: number) => number,
  ): number {
    const { teams, firsts, ids, nexts } = this.layers[sort];
    const { seats } = this.settlement;
    const hostile = ~(1 << (this.settlement.teams[seat] ?? 0));
    const left = Math.max(0, (x - range) >> cellBits);
    const right = Math.min(this.columns - 1, (x + width + range) >> cellBits);
    const top = Math.max(0, (y - range) >> cellBits);
    const bottom = Math.min(this.rows - 1, (y + height + range) >> cellBits);
    let best = none;
    let least = Infinity;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = row * this.columns + column;
        for (let rest = (teams[cell] ?? 0) & hostile; rest; rest &= rest - 1) {
          const team = 31 - Math.clz32(rest & -rest);
          for (
            let entry = firsts[cell * seats + team] ?? none;
            entry !== none;
            entry = nexts[entry] ?? none
          ) {
            const id = ids[entry] ?? none;
            const value = score(id, least);
            if (value < least || (value === least && id < best)) {
              best = id;
              least = value;
            }
          }
        }
      }
    }
    return best;
  }

  private cellAt(x: number, y: number): number {
    return (y >> cellBits) * this.columns + (x >> cellBits);
  }
}
