import { hash } from "../../rules/hash.ts";
import { depositsNear } from "../behaviour/gathering.ts";
import { none } from "../columns.ts";
import { needsOf } from "../economy/construction.ts";
import { capacityOf, shortfall, stockOf } from "../economy/stores.ts";
import type { Goods, Kinds } from "../kinds.ts";
import type { Area } from "../land.ts";
import type { Tile } from "../maps/plan.ts";
import type { Order } from "../order.ts";
import { refusalOf } from "../orders.ts";
import type { Settlement } from "../settlement.ts";

export interface OwnBuilding extends Area {
  readonly id: number;
  readonly kind: number;
  readonly isSite: boolean;
  /** Its staff have found nothing left to gather. */
  readonly isBarren: boolean;
  readonly inTraining: number;
}

export interface OwnWorker {
  readonly id: number;
  readonly isIdle: boolean;
  /** The resource that it was sent to gather by hand, or `none`. */
  readonly gathers: number;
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

  /** Those that can be walked up to from the area, the nearest first. */
  depositsNear(area: Area, range: number, kinds: readonly number[]): Tile[] {
    const { land } = this.settlement;
    const regions = this.regionsAround(area);
    return depositsNear(this.settlement, area, range, (kind) =>
      kinds.includes(kind),
    )
      .filter((tile) =>
        regions.some((region) => land.isReached(land.areaOf(tile), region)),
      )
      .map((tile) => land.areaOf(tile));
  }

  /** Whether one could walk all round an area, and get there from another. Building on it then shuts nobody in. */
  isSkirted(area: Area, from: Area): boolean {
    const { land } = this.settlement;
    const ring = land.ringAround(area);
    const isWhole =
      ring.length === 2 * (area.width + area.height) + 4 &&
      ring.every((tile) => land.navigation.isOpen(tile));
    return (
      isWhole &&
      this.regionsAround(from).some((region) => land.isReached(area, region))
    );
  }

  wouldAccept(order: Order): boolean {
    return refusalOf(this.settlement, this.seat, order) === undefined;
  }

  private regionsAround(area: Area): number[] {
    const { land } = this.settlement;
    return [
      ...new Set(
        land.ringAround(area).map((tile) => land.navigation.region(tile)),
      ),
    ].filter((region) => region !== 0);
  }
}
