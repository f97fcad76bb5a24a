import { isNothing, shortfall } from "../economy/stores.ts";
import type { BuildingKind, Goods, Kinds } from "../kinds.ts";
import type { Order } from "../order.ts";
import { secondsIn } from "../records.ts";
import { sum } from "../totals.ts";
import { ranked } from "./bearings.ts";
import type { Outlook, OwnBuilding, OwnUnit } from "./outlook.ts";

export const secondsBetweenCouncils = 2;

/**
 * One run of a strategy: a look at the town, what is left to spend, and the
 * orders so far. Nothing outlives it, so a save needs to hold nothing for an AI.
 */
export class Council {
  readonly kinds: Kinds;
  readonly orders: Order[] = [];
  readonly town: readonly OwnBuilding[];
  readonly units: readonly OwnUnit[];
  /** Its oldest vital building, or else its oldest of any kind. */
  readonly home: OwnBuilding | undefined;
  means: Goods;
  private readonly engaged = new Set<number>();
  private draws = 0;

  constructor(readonly outlook: Outlook) {
    this.kinds = outlook.kinds;
    this.town = outlook.buildings();
    this.units = outlook.units();
    this.means = outlook.means();
    this.home =
      this.owned(({ written }) => written.vital === true)[0] ?? this.town[0];
  }

  seconds(): number {
    return secondsIn(this.outlook.tick());
  }

  /** True at one sitting in so many seconds. */
  isDue(period: number): boolean {
    return this.seconds() % period < secondsBetweenCouncils;
  }

  random(below: number): number {
    return this.outlook.random(`draw ${this.draws++}`, below);
  }

  /** Gives an order unless it would be refused, and returns whether it did. */
  give(order: Order, cost: Goods = []): boolean {
    const isAccepted = this.outlook.wouldAccept(order);
    if (isAccepted) {
      this.orders.push(order);
      this.setAside(cost);
    }
    return isAccepted;
  }

  /** Keeps goods from the rest of the tree. */
  setAside(cost: Goods): void {
    this.means = shortfall(this.means, cost);
  }

  /** Keeps units from the rest of the tree. */
  engage(units: readonly OwnUnit[]): void {
    units.forEach(({ id }) => this.engaged.add(id));
  }

  isSoldier(kind: number): boolean {
    return this.kinds.units.at(kind).isSoldier;
  }

  freeSoldiers(): OwnUnit[] {
    return this.units.filter(
      ({ id, kind }) => this.isSoldier(kind) && !this.engaged.has(id),
    );
  }

  /** Sites count, and buildings with nothing left to gather do not. */
  owned(passes: (kind: BuildingKind) => boolean): OwnBuilding[] {
    return this.town.filter(
      ({ isBarren, kind }) =>
        !isBarren && passes(this.kinds.buildings.at(kind)),
    );
  }

  /** The cheapest first. */
  kindsThat(passes: (kind: BuildingKind) => boolean): BuildingKind[] {
    return ranked(this.kinds.buildings.all.filter(passes), ({ cost }) =>
      sum(cost),
    );
  }

  yields({ gathers, recipe }: BuildingKind, resource: number): boolean {
    return (
      (recipe?.outputs[resource] ?? 0) > 0 ||
      gathers.some(
        (deposit) => this.kinds.deposits.at(deposit).resource === resource,
      )
    );
  }

  producers(resource: number): OwnBuilding[] {
    return this.owned((kind) => this.yields(kind, resource));
  }

  /** Of each resource, as much as its own cheapest producer costs is spent only on a producer of it. */
  affords(cost: Goods, of?: BuildingKind): boolean {
    const kept = this.means.map((_, resource) =>
      (cost[resource] ?? 0) === 0 || (of && this.yields(of, resource))
        ? 0
        : (this.kindsThat((kind) => this.yields(kind, resource))[0]?.cost[
            resource
          ] ?? 0),
    );
    return isNothing(shortfall(cost, shortfall(this.means, kept)));
  }
}
