import { hash } from "../../rules/hash.ts";
import { phases } from "../buildings.ts";
import { none } from "../columns.ts";
import { alarmsOf } from "../combat/alarms.ts";
import { isEngaged } from "../combat/fighting.ts";
import { needsOf } from "../economy/construction.ts";
import { capacityOf, shortfall, stockOf } from "../economy/stores.ts";
import type { Area } from "../geometry.ts";
import type { BuildingKind, Goods, Kinds } from "../kinds.ts";
import type { Tile } from "../maps/plan.ts";
import type { Order } from "../order.ts";
import { refusalOf } from "../orders.ts";
import { missingRequirement } from "../placement.ts";
import { prospectOf, type Prospect } from "../research/prospects.ts";
import type { Settlement } from "../settlement.ts";
import {
  enemyBuildings,
  knownDepositsNear,
  seesEnemy,
} from "../sight/known.ts";
import { sightingOf } from "../sight/looking.ts";
import type { Sighting } from "../sight/sight.ts";

export interface OwnBuilding extends Area {
  readonly id: number;
  readonly kind: number;
  readonly isSite: boolean;
  /** Its staff have found nothing left to gather. */
  readonly isBarren: boolean;
  readonly inTraining: number;
  readonly isDamaged: boolean;
}

export interface OwnWorker {
  readonly id: number;
  readonly isIdle: boolean;
  /** The resource that it was sent to gather by hand, or `none`. */
  readonly gathers: number;
}

export interface SeenUnit extends Tile {
  readonly id: number;
  readonly kind: number;
  readonly seat: number;
  readonly health: number;
}

export interface OwnUnit extends SeenUnit {
  /** It has no order and no fight. */
  readonly isIdle: boolean;
  readonly isFighting: boolean;
}

export interface KnownBuilding extends Area {
  readonly id: number;
  readonly kind: number;
  readonly seat: number;
  readonly isSite: boolean;
  readonly health: number;
}

/** A place where the seat's units or buildings have been hit. */
export interface RecentAttack extends Tile {
  readonly tick: number;
  readonly isBuilding: boolean;
}

/** All that one seat may know. Nothing can be changed through it. */
export class Outlook {
  readonly kinds: Kinds;

  constructor(
    private readonly settlement: Settlement,
    readonly seat: number,
    private readonly seed: number,
  ) {
    this.kinds = settlement.kinds;
  }

  tick(): number {
    return this.settlement.tick;
  }

  /** From the seat's own stream: the same for the same seed, seat, tick and purpose. */
  random(purpose: string, below: number): number {
    return hash(`${this.seed} ${this.seat} ${this.tick()} ${purpose}`) % below;
  }

  /** What the stores hold beyond what the seat's sites still need. */
  means(): Goods {
    const { settlement, seat } = this;
    return settlement.buildings
      .estateOf(seat)
      .sites.reduce(
        (left, site) => shortfall(left, needsOf(settlement, site)),
        stockOf(settlement, seat, "spare"),
      );
  }

  capacity(): number {
    return capacityOf(this.settlement, this.seat);
  }

  population(): number {
    return this.settlement.units.population.get(this.seat);
  }

  countOf(unitKind: number): number {
    return this.settlement.units.census.get(this.seat, unitKind);
  }

  buildings(): OwnBuilding[] {
    const { buildings, tick } = this.settlement;
    const { standing, sites } = buildings.estateOf(this.seat);
    return [...standing, ...sites].map((id) => ({
      id,
      kind: buildings.columns.kind.get(id),
      ...buildings.areaOf(id),
      isSite: buildings.is(id, "site"),
      isBarren: buildings.columns.barrenUntil.get(id) > tick,
      isDamaged: buildings.isDamaged(id),
      inTraining: buildings.queues.get(id)?.length ?? 0,
    }));
  }

  workers(): OwnWorker[] {
    const { units } = this.settlement;
    const { orderedTile, orderedResource } = units.columns;
    const idle = new Set(units.idleWorkers(this.seat));
    return units
      .of(this.seat)
      .filter((id) => units.isWorker(id))
      .map((id) => ({
        id,
        isIdle: idle.has(id),
        gathers: orderedTile.get(id) === none ? none : orderedResource.get(id),
      }));
  }

  mapSize(): { readonly width: number; readonly height: number } {
    const { width, height } = this.settlement.land;
    return { width, height };
  }

  /** The other seats of its team that are still in the game. */
  allies(): number[] {
    return this.seatsLeft().filter(
      (seat) =>
        seat !== this.seat && this.settlement.areAllies(seat, this.seat),
    );
  }

  /** The seats of other teams that are still in the game. */
  enemies(): number[] {
    return this.seatsLeft().filter(
      (seat) => !this.settlement.areAllies(seat, this.seat),
    );
  }

  /** All its own units. Their kinds say which are soldiers. */
  units(): OwnUnit[] {
    const { settlement } = this;
    return settlement.units.of(this.seat).map((id) => ({
      ...this.unit(id),
      isIdle: !isEngaged(settlement, id) && !settlement.units.errands.has(id),
      isFighting: isEngaged(settlement, id),
    }));
  }

  alliedUnits(): SeenUnit[] {
    return this.allies()
      .flatMap((seat) => this.settlement.units.of(seat))
      .map((id) => this.unit(id));
  }

  /** Those in sight of its team now. */
  enemyUnits(): SeenUnit[] {
    const { settlement, seat } = this;
    const seen: SeenUnit[] = [];
    for (let id = 0; id < settlement.units.count; id++) {
      if (seesEnemy(settlement, seat, id)) {
        seen.push(this.unit(id));
      }
    }
    return seen;
  }

  /** As its team last saw them, so some may be gone. */
  enemyBuildings(): KnownBuilding[] {
    return enemyBuildings(this.settlement, this.seat).map(
      ({ building, seen }) => this.building(building, seen),
    );
  }

  /** With their sites. Without seats, those of all its allies. */
  alliedBuildings(seats = this.allies()): KnownBuilding[] {
    const { settlement } = this;
    return seats
      .filter((seat) => settlement.areAllies(seat, this.seat))
      .map((seat) => settlement.buildings.estateOf(seat))
      .flatMap(({ standing, sites }) => [...standing, ...sites])
      .map((id) => this.building(id, sightingOf(settlement, id)));
  }

  /** False off the map. */
  isExplored({ x, y }: Tile): boolean {
    const { sight, land } = this.settlement;
    return sight.of(this.seat).fog.isExplored(land.tileAt(x, y));
  }

  isVisible({ x, y }: Tile): boolean {
    const { sight, land } = this.settlement;
    return sight.of(this.seat).fog.isVisible(land.tileAt(x, y));
  }

  /** Of the last 15 seconds, oldest first, and one for each neighbourhood. */
  recentAttacks(): RecentAttack[] {
    const { land } = this.settlement;
    return alarmsOf(this.settlement, this.seat).map(
      ({ tick, tile, isBuilding }) => ({
        x: land.xOf(tile),
        y: land.yOf(tile),
        tick,
        isBuilding,
      }),
    );
  }

  /** Those that it knows of, the nearest first, but for any that it sees cannot be walked up to from the area. */
  depositsNear(area: Area, range: number, kinds: readonly number[]): Tile[] {
    const { land } = this.settlement;
    const regions = this.regionsAround(area);
    const { fog } = this.settlement.sight.of(this.seat);
    return knownDepositsNear(this.settlement, this.seat, area, range, kinds)
      .filter(
        (tile) =>
          !fog.isVisible(tile) ||
          regions.some((region) => land.isReached(land.areaOf(tile), region)),
      )
      .sort(
        (first, second) =>
          land.remoteness(area, first) - land.remoteness(area, second),
      )
      .map((tile) => land.areaOf(tile));
  }

  /** Whether one could walk all round an area, and get there from another. Building on it then shuts nobody in. */
  isSkirted(area: Area, from: Area): boolean {
    const { land } = this.settlement;
    const { fog } = this.settlement.sight.of(this.seat);
    const ring = land.ringAround(area);
    const isWhole =
      ring.length === 2 * (area.width + area.height) + 4 &&
      ring.every((tile) => fog.isVisible(tile) && land.navigation.isOpen(tile));
    return (
      isWhole &&
      this.regionsAround(from).some((region) => land.isReached(area, region))
    );
  }

  /** Whether it has the buildings and technologies that a kind requires. */
  mayBuild({ written }: BuildingKind): boolean {
    const kind = this.kinds.buildings.positionOf(written.id);
    return missingRequirement(this.settlement, this.seat, kind) === undefined;
  }

  /** Whether it has a technology, and if not, the order that researches it or why there is none. */
  prospect(technology: number): Prospect {
    return prospectOf(this.settlement, this.seat, technology);
  }

  wouldAccept(order: Order): boolean {
    return refusalOf(this.settlement, this.seat, order) === undefined;
  }

  private seatsLeft(): number[] {
    const { settlement } = this;
    return [...settlement.teams.keys()].filter(
      (seat) => !settlement.isOut(seat),
    );
  }

  private unit(id: number): SeenUnit {
    const { units, land } = this.settlement;
    const { kind, seat, health, tile } = units.columns;
    return {
      id,
      kind: kind.get(id),
      seat: seat.get(id),
      health: health.get(id),
      x: land.xOf(tile.get(id)),
      y: land.yOf(tile.get(id)),
    };
  }

  private building(
    id: number,
    { kind, phase, health }: Sighting,
  ): KnownBuilding {
    const { buildings } = this.settlement;
    return {
      id,
      kind,
      seat: buildings.columns.seat.get(id),
      ...buildings.areaAs(id, kind),
      isSite: phase === phases.site,
      health,
    };
  }

  private regionsAround(area: Area): number[] {
    const { land, sight } = this.settlement;
    const { fog } = sight.of(this.seat);
    return land.regionsOf(
      land.ringAround(area).filter((tile) => fog.isVisible(tile)),
    );
  }
}
