import { Trees } from "./behaviour/trees.ts";
import { Buildings } from "./buildings.ts";
import { Column } from "./columns.ts";
import { Combat } from "./combat/combat.ts";
import { fates } from "./fates.ts";
import type { Kinds } from "./kinds.ts";
import type { Land } from "./land.ts";
import type { Navigation } from "./paths/navigation.ts";
import { Knowledge } from "./research/knowledge.ts";
import { Sight } from "./sight/sight.ts";
import { Territory } from "./territory.ts";
import { Commerce } from "./trade/commerce.ts";
import { Units } from "./units.ts";

/** Hears of `built:house` and the like. */
export type Witness = (seat: number, event: string, amount: number) => void;

/** The whole state of a scenario. Systems, tasks and orders are functions that work on it. */
export class Settlement {
  tick = 0;
  readonly buildings: Buildings;
  readonly units: Units;
  readonly territory: Territory;
  readonly trees: Trees;
  readonly knowledge: Knowledge;
  readonly commerce = new Commerce();
  readonly sight: Sight;
  readonly combat = new Combat();
  /** Samples for the graphs; see `history.ts`. */
  readonly history: number[][] = [];
  readonly seats: number;
  /** By seat. */
  readonly fates = new Column();
  /** By resource: what recipes and effects have made, and what recipes and costs have used up. */
  readonly made = new Column();
  readonly spent = new Column();
  /** The searches for work that have failed in this tick, so that a crowd of idlers costs one search. */
  readonly fruitless = new Set<number>();
  witness: Witness = () => undefined;

  constructor(
    readonly kinds: Kinds,
    readonly land: Land,
    /** By seat. A team goes by the first of its seats. */
    readonly teams: readonly number[],
  ) {
    this.seats = teams.length;
    this.sight = new Sight(land, teams);
    this.buildings = new Buildings(kinds);
    this.units = new Units(kinds);
    this.knowledge = new Knowledge(kinds);
    this.territory = new Territory(land, this.buildings);
    this.trees = new Trees(kinds.content);
  }

  isOut(seat: number): boolean {
    return this.fates.get(seat) === fates.out;
  }

  /** A seat is its own ally. */
  areAllies(first: number, second: number): boolean {
    return this.teams[first] === this.teams[second];
  }

  /** A seat and its allies. */
  teamOf(seat: number): number[] {
    return [...this.teams.keys()].filter((other) =>
      this.areAllies(seat, other),
    );
  }

  /** Where a unit can walk. One who has been put down in another team's gate may walk out of it. */
  navigationOf(unit: number): Navigation {
    const { seat, next } = this.units.columns;
    const own = this.land.navigationFor(this.teams[seat.get(unit)] ?? 0);
    return own.isOpen(next.get(unit)) ? own : this.land.navigation;
  }

  /** With every gate open. */
  regionOf(unit: number): number {
    return this.land.navigation.region(this.units.columns.next.get(unit));
  }
}
