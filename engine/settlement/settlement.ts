import { Trees } from "./behaviour/trees.ts";
import { Buildings } from "./buildings.ts";
import { Column } from "./columns.ts";
import type { Kinds } from "./kinds.ts";
import type { Land } from "./land.ts";
import { Knowledge } from "./research/knowledge.ts";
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
    readonly seats: number,
  ) {
    this.buildings = new Buildings(kinds);
    this.units = new Units(kinds);
    this.knowledge = new Knowledge(kinds);
    this.territory = new Territory(land, this.buildings);
    this.trees = new Trees(kinds.content);
  }

  regionOf(unit: number): number {
    return this.land.navigation.region(this.units.columns.next.get(unit));
  }
}
