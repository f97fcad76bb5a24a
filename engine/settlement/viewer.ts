import { phases } from "./buildings.ts";
import { none } from "./columns.ts";
import { BattleViewer } from "./combat/battle-viewer.ts";
import { capacityOf, isNothing, shortfall, stockOf } from "./economy/stores.ts";
import { middleTileOf } from "./geometry.ts";
import { historyOf } from "./history.ts";
import type { Goods, Kinds } from "./kinds.ts";
import { missingRequirement } from "./placement.ts";
import { secondsIn } from "./records.ts";
import type { Wording } from "./remarks.ts";
import { treeView } from "./research/tree-view.ts";
import type { Settlement } from "./settlement.ts";
import { knownBuilding } from "./sight/known.ts";
import { LandViewer } from "./sight/land-viewer.ts";
import type { Sighting } from "./sight/sight.ts";
import { UnitViewer } from "./sight/unit-viewer.ts";
import { spritePaths } from "./sprite-paths.ts";
import { buildingStatus, surveySites } from "./status.ts";
import { healthOf } from "./totals.ts";
import type {
  BuildingView,
  Legend,
  SettlementHud,
  Setting,
  TileMapView,
} from "./view.ts";

const trendSeconds = 30;
/** In seconds. Over less, one delivery would read as a flood. */
const shortestTrend = 10;

export function legendOf({ content }: Kinds): Legend {
  const { terrain, resources, deposits, buildings, units, technologies } =
    content;
  return { terrain, resources, deposits, buildings, units, technologies };
}

/** Makes one seat's views, and remembers what it has sent. */
export class SettlementViewer {
  private units: UnitViewer;
  private readonly sentBuildings = new Map<number, string>();
  private readonly land: LandViewer;
  private readonly battle: BattleViewer;
  /** The stock at each of the last seconds, oldest first. */
  private readonly pastStocks: Goods[] = [];

  constructor(
    private readonly settlement: Settlement,
    private readonly seat: number,
    private readonly seatNames: readonly string[],
    private readonly wording: Wording,
  ) {
    this.units = new UnitViewer(settlement, seat);
    this.land = new LandViewer(settlement, seat);
    this.battle = new BattleViewer(settlement, seat, wording);
  }

  /** Call once a second of game time. */
  sample(): void {
    this.pastStocks.push(stockOf(this.settlement, this.seat));
    this.pastStocks.splice(0, this.pastStocks.length - trendSeconds - 1);
  }

  hud(scenario: string, isOver: boolean): SettlementHud {
    const { settlement, seat, pastStocks } = this;
    const { kinds, units, buildings } = settlement;
    const stock = stockOf(settlement, seat);
    const capacity = capacityOf(settlement, seat);
    const change = (resource: number): number =>
      (pastStocks.at(-1)?.[resource] ?? 0) - (pastStocks[0]?.[resource] ?? 0);
    return {
      scenario,
      seconds: secondsIn(settlement.tick),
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
      history: isOver ? historyOf(settlement, this.wording) : null,
      seatsOut: [...settlement.teams.keys()].filter((other) =>
        settlement.isOut(other),
      ),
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
    const { tick } = this.settlement;
    if (whole) {
      this.units = new UnitViewer(this.settlement, this.seat);
      this.sentBuildings.clear();
    }
    const setting = whole ? this.setting() : null;
    return {
      kind: "tiles",
      setting,
      tick,
      ...this.land.view(whole),
      ...this.buildings(),
      units: this.units.view(),
      ...this.battle.view(),
    };
  }

  private setting(): Setting {
    const { land, kinds, buildings, units } = this.settlement;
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
      legend: legendOf(kinds),
      sprites: spritePaths(kinds.content),
      seat: this.seat,
      seats: this.seatNames,
      teams: this.settlement.teams,
      home: middleTileOf(area),
    };
  }

  private buildings(): Pick<TileMapView, "buildings" | "removedBuildings"> {
    const { settlement, sentBuildings } = this;
    const sites = surveySites(settlement, this.seat);
    const changed: BuildingView[] = [];
    const removedBuildings: number[] = [];
    for (let id = 0; id < settlement.buildings.count; id++) {
      const seen = knownBuilding(settlement, this.seat, id);
      const view = seen && this.building(id, seen, sites);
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
    { kind, phase, health, supplied, built }: Sighting,
    sites: ReadonlyMap<number, Goods>,
  ): BuildingView {
    const { buildings, land, kinds } = this.settlement;
    const { seat, rotation, rally } = buildings.columns;
    const isOwn = seat.get(id) === this.seat;
    const isAllied = this.settlement.areAllies(seat.get(id), this.seat);
    return {
      id,
      kind,
      seat: seat.get(id),
      ...buildings.areaAs(id, kind),
      rotation: rotation.get(id),
      phase:
        phase === phases.site
          ? "site"
          : phase === phases.rubble
            ? "rubble"
            : "standing",
      supplied,
      built,
      health: healthOf(health, kinds.buildings.at(kind).health),
      stock: isAllied ? buildings.stock.row(id) : kinds.goods(),
      stalled:
        isOwn && buildingStatus(this.settlement, id, sites).stalled === true,
      rally:
        isOwn && rally.get(id) !== none
          ? { x: land.xOf(rally.get(id)), y: land.yOf(rally.get(id)) }
          : null,
    };
  }
}
