import { none } from "./columns.ts";
import { capacityOf, isNothing, shortfall, stockOf } from "./economy/stores.ts";
import type { Goods } from "./kinds.ts";
import { missingRequirement } from "./placement.ts";
import {
  activities,
  partsPerTile,
  ticksPerSecond,
  unitFields,
} from "./records.ts";
import type { Wording } from "./remarks.ts";
import { treeView } from "./research/tree-view.ts";
import type { Settlement } from "./settlement.ts";
import { buildingStatus, surveySites } from "./status.ts";
import type {
  BuildingView,
  SettlementHud,
  Setting,
  TileMapView,
} from "./view.ts";
import { stepLength } from "./walking.ts";

const trendSeconds = 30;
/** In seconds. Over less, one delivery would read as a flood. */
const shortestTrend = 10;
const atWork = new Set(["gathering", "building", "producing"]);

function percent(part: number, whole: number): number {
  return whole > 0 ? Math.floor((100 * Math.min(part, whole)) / whole) : 100;
}

function sum(goods: Goods): number {
  return goods.reduce((total, amount) => total + amount, 0);
}

/** Makes one seat's views, and remembers what it has sent. */
export class SettlementViewer {
  private sentUnits = new Int32Array(0);
  private readonly sentBuildings = new Map<number, string>();
  private sentTerritory: Uint8Array | undefined;
  /** The stock at each of the last seconds, oldest first. */
  private readonly pastStocks: Goods[] = [];

  constructor(
    private readonly settlement: Settlement,
    private readonly seat: number,
    private readonly seatNames: readonly string[],
    private readonly wording: Wording,
  ) {}

  /** Call once a second of game time. */
  sample(): void {
    this.pastStocks.push(stockOf(this.settlement, this.seat));
    this.pastStocks.splice(0, this.pastStocks.length - trendSeconds - 1);
  }

  hud(scenario: string): SettlementHud {
    const { settlement, seat, pastStocks } = this;
    const { kinds, units, buildings } = settlement;
    const stock = stockOf(settlement, seat);
    const capacity = capacityOf(settlement, seat);
    const change = (resource: number): number =>
      (pastStocks.at(-1)?.[resource] ?? 0) - (pastStocks[0]?.[resource] ?? 0);
    return {
      scenario,
      seconds: Math.floor(settlement.tick / ticksPerSecond),
      stocks: kinds.resources.all.map(({ id, name }, resource) => ({
        id,
        name,
        capacity,
        amount: stock[resource] ?? 0,
        trend: Math.round(
          (change(resource) * 60) /
            Math.max(shortestTrend, pastStocks.length - 1),
        ),
      })),
      population: units.population.get(seat),
      housing: buildings.estateOf(seat).housing,
      idleWorkers: units.idleWorkers(seat),
      technologies: treeView(settlement, seat, this.wording),
      buildable: kinds.buildings.all.map(({ cost }, kind) => {
        const missing = missingRequirement(settlement, seat, kind);
        return {
          problem: missing ? this.wording.of(missing) : null,
          affordable: isNothing(shortfall(cost, stock)),
        };
      }),
    };
  }

  map(whole: boolean): TileMapView {
    const { land, territory, tick } = this.settlement;
    if (whole) {
      this.sentUnits = new Int32Array(0);
      this.sentBuildings.clear();
      this.sentTerritory = undefined;
    }
    const deposits = whole
      ? [...land.deposits()]
      : [...land.changedDeposits].map((tile) => [
          tile,
          land.depositAt(tile),
          land.depositAmounts.get(tile),
        ]);
    land.changedDeposits.clear();
    const owners =
      territory.map() === this.sentTerritory ? null : territory.map();
    this.sentTerritory = territory.map();
    const setting = whole ? this.setting() : null;
    return {
      kind: "tiles",
      setting,
      tick,
      deposits: Int32Array.from(deposits.flat()),
      ...this.buildings(),
      units: this.units(),
      territory: owners,
    };
  }

  private setting(): Setting {
    const { land, kinds, buildings, units } = this.settlement;
    const {
      terrain,
      resources,
      deposits,
      buildings: buildingKinds,
      units: unitKinds,
    } = kinds.content;
    const [first] = buildings.estateOf(this.seat).all;
    const area =
      first === undefined
        ? land.areaOf(
            Math.max(0, units.columns.tile.get(units.of(this.seat)[0] ?? none)),
          )
        : buildings.areaOf(first);
    return {
      width: land.width,
      height: land.height,
      terrain: land.terrain,
      legend: {
        terrain,
        resources,
        deposits,
        buildings: buildingKinds,
        units: unitKinds,
        technologies: kinds.content.technologies,
      },
      seat: this.seat,
      seats: this.seatNames,
      home: { x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) },
    };
  }

  private buildings(): Pick<TileMapView, "buildings" | "removedBuildings"> {
    const { settlement, sentBuildings } = this;
    const sites = surveySites(settlement, this.seat);
    const changed: BuildingView[] = [];
    const removedBuildings: number[] = [];
    for (let id = 0; id < settlement.buildings.count; id++) {
      const view = settlement.buildings.exists(id)
        ? this.building(id, sites)
        : undefined;
      const text = JSON.stringify(view);
      if (view && text !== sentBuildings.get(id)) {
        changed.push(view);
        sentBuildings.set(id, text);
      } else if (!view && sentBuildings.delete(id)) {
        removedBuildings.push(id);
      }
    }
    return { buildings: changed, removedBuildings };
  }

  private building(
    id: number,
    sites: ReadonlyMap<number, Goods>,
  ): BuildingView {
    const { buildings, land } = this.settlement;
    const { kind, seat, rotation, built, health, rally } = buildings.columns;
    const { cost, buildTicks, health: full } = buildings.kindOf(id);
    const isOwn = seat.get(id) === this.seat;
    const isSite = buildings.is(id, "site");
    const stock = buildings.stock.row(id);
    return {
      id,
      kind: kind.get(id),
      seat: seat.get(id),
      ...buildings.areaOf(id),
      rotation: rotation.get(id),
      phase: isSite
        ? "site"
        : buildings.is(id, "rubble")
          ? "rubble"
          : "standing",
      supplied: isSite ? percent(sum(stock), sum(cost)) : 100,
      built: isSite ? percent(built.get(id), buildTicks) : 100,
      health: percent(health.get(id), full),
      stock,
      stalled:
        isOwn && buildingStatus(this.settlement, id, sites).stalled === true,
      rally:
        isOwn && rally.get(id) !== none
          ? { x: land.xOf(rally.get(id)), y: land.yOf(rally.get(id)) }
          : null,
    };
  }

  private units(): Int32Array {
    const { length } = unitFields;
    const all = new Int32Array(this.settlement.units.count * length);
    const changed = new Int32Array(all.length);
    let end = 0;
    for (let start = 0; start < all.length; start += length) {
      this.writeUnit(start / length, all, start);
      let differs = false;
      for (let field = 0; field < length; field++) {
        changed[end + field] = all[start + field] ?? 0;
        differs ||= all[start + field] !== this.sentUnits[start + field];
      }
      end += differs ? length : 0;
    }
    this.sentUnits = all;
    return changed.slice(0, end);
  }

  private writeUnit(unit: number, records: Int32Array, start: number): void {
    const { settlement } = this;
    const { land } = settlement;
    const { kind, seat, tile, next, progress, load } = settlement.units.columns;
    const [from, to] = [tile.get(unit), next.get(unit)];
    const along = Math.floor(
      (partsPerTile * progress.get(unit)) / stepLength(land, from, to),
    );
    const isWorking =
      from === to &&
      atWork.has(settlement.trees.taskOf(settlement, unit)?.doing ?? "");
    records[start + unitFields.id] = unit;
    records[start + unitFields.kind] = kind.get(unit);
    records[start + unitFields.seat] = seat.get(unit);
    records[start + unitFields.x] =
      (land.xOf(from) + 0.5) * partsPerTile +
      (land.xOf(to) - land.xOf(from)) * along;
    records[start + unitFields.y] =
      (land.yOf(from) + 0.5) * partsPerTile +
      (land.yOf(to) - land.yOf(from)) * along;
    records[start + unitFields.activity] =
      from === to
        ? activities[isWorking ? "working" : "standing"]
        : activities.walking;
    records[start + unitFields.load] = load.get(unit);
  }
}
