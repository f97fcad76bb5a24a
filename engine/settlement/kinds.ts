import { none } from "./columns.ts";
import { ticksPerSecond } from "./records.ts";
import type {
  Attack,
  Building,
  Deposit,
  Resource,
  SettlementContent,
  Technology,
  Terrain,
  Unit,
} from "./schema.ts";

/** The length of a straight step. A diagonal one is √2 times that. */
export const straightStep = 1000;
export const diagonalStep = 1414;

/** An amount of each resource, in the pack's order. */
export type Goods = readonly number[];

export interface DepositKind {
  readonly written: Deposit;
  readonly resource: number;
  readonly ticks: number;
  readonly workers: number;
}

export interface AttackKind {
  readonly damage: number;
  readonly range: number;
  readonly ticks: number;
  /** More damage, by kind of unit. */
  readonly against: readonly number[];
  readonly againstBuildings: number;
}

interface Fighting {
  readonly attack: AttackKind | undefined;
  readonly armour: number;
  readonly sight: number;
}

export interface BuildingKind extends Fighting {
  /** A gate, or a plain building one tile thick. It is attacked only by order, or when it is in the way. */
  readonly isWall: boolean;
  readonly written: Building;
  readonly width: number;
  readonly height: number;
  readonly cost: Goods;
  readonly buildTicks: number;
  readonly health: number;
  readonly requires: readonly number[];
  readonly radius: number;
  readonly housing: number;
  readonly stores: number;
  readonly workers: number;
  readonly gathers: readonly number[];
  readonly range: number;
  readonly recipe:
    | {
        readonly inputs: Goods;
        readonly outputs: Goods;
        readonly ticks: number;
      }
    | undefined;
  readonly buffer: number;
  readonly trains: readonly number[];
}

export interface UnitKind extends Fighting {
  /** It can fight and has no other work, so it takes on enemies without being told. */
  readonly isSoldier: boolean;
  readonly written: Unit;
  readonly cost: Goods;
  readonly trainTicks: number;
  readonly health: number;
  /** Of a `straightStep`, each tick. */
  readonly pace: number;
  readonly carries: number;
}

export interface TechnologyKind {
  readonly written: Technology;
  /** The kind of building that researches it, or `none`. */
  readonly at: number;
  readonly cost: Goods;
  readonly ticks: number;
  readonly requires: readonly number[];
  /** Those that it excludes, and those that exclude it. */
  readonly rivals: readonly number[];
}

export function ticksOf(seconds: number): number {
  return Math.max(1, Math.round(seconds * ticksPerSecond));
}

/** The kinds of one sort of thing. State holds their positions, and orders and saves their ids. */
export class KindList<Kind> {
  readonly ids: readonly string[];
  readonly all: readonly Kind[];
  private readonly positions: ReadonlyMap<string, number>;

  constructor(written: readonly { id: string }[], kinds: readonly Kind[]) {
    this.ids = written.map(({ id }) => id);
    this.all = kinds;
    this.positions = new Map(this.ids.map((id, position) => [id, position]));
  }

  at(position: number): Kind {
    const kind = this.all[position];
    if (kind === undefined) {
      throw new Error(`There is no kind number ${position}.`);
    }
    return kind;
  }

  /** `none` for an unknown id. */
  positionOf(id: string): number {
    return this.positions.get(id) ?? none;
  }
}

/** A pack's settlement content in whole numbers, with its defaults filled in. */
export class Kinds {
  readonly terrain: KindList<Terrain>;
  readonly resources: KindList<Resource>;
  readonly deposits: KindList<DepositKind>;
  readonly units: KindList<UnitKind>;
  readonly buildings: KindList<BuildingKind>;
  readonly technologies: KindList<TechnologyKind>;

  constructor(readonly content: SettlementContent) {
    const { terrain, resources, deposits, units, buildings } = content;
    this.terrain = new KindList(terrain, terrain);
    this.resources = new KindList(resources, resources);
    this.deposits = new KindList(
      deposits,
      deposits.map((written) => ({
        written,
        resource: this.resources.positionOf(written.resource),
        ticks: ticksOf(written.time),
        workers: written.workers ?? 2,
      })),
    );
    this.units = new KindList(
      units,
      units.map((written) => this.unitKind(written)),
    );
    this.buildings = new KindList(
      buildings,
      buildings.map((written) => this.buildingKind(written)),
    );
    this.technologies = new KindList(
      content.technologies,
      content.technologies.map((written) => this.technologyKind(written)),
    );
  }

  goods(amounts: Readonly<Record<string, number>> = {}): Goods {
    return this.resources.ids.map((id) =>
      Object.hasOwn(amounts, id) ? (amounts[id] ?? 0) : 0,
    );
  }

  private technologyKind(written: Technology): TechnologyKind {
    const { id, at = "", time = 30, requires = [], excludes = [] } = written;
    const those = (passes: (other: Technology) => boolean): number[] =>
      this.content.technologies.flatMap((other, position) =>
        passes(other) ? position : [],
      );
    return {
      written,
      at: this.buildings.positionOf(at),
      cost: this.goods(written.cost),
      ticks: ticksOf(time),
      requires: those((other) => requires.includes(other.id)),
      rivals: those(
        (other) =>
          excludes.includes(other.id) || (other.excludes ?? []).includes(id),
      ),
    };
  }

  private fighting({
    attack,
    armour = 0,
    sight = 6,
  }: Unit | Building): Fighting {
    return { attack: attack && this.attackKind(attack), armour, sight };
  }

  private attackKind(written: Attack): AttackKind {
    const { damage, range = 1, time = 1, againstBuildings = 0 } = written;
    const against = new Map(Object.entries(written.against ?? {}));
    return {
      damage,
      range,
      ticks: ticksOf(time),
      against: this.content.units.map(({ id }) => against.get(id) ?? 0),
      againstBuildings,
    };
  }

  private unitKind(written: Unit): UnitKind {
    const {
      cost,
      trainTime = 10,
      health = 10,
      speed = 2,
      carries = 0,
    } = written;
    const pace = Math.round((speed * straightStep) / ticksPerSecond);
    return {
      written,
      cost: this.goods(cost),
      ...this.fighting(written),
      isSoldier:
        written.attack !== undefined && carries === 0 && !written.trades,
      trainTicks: ticksOf(trainTime),
      health,
      pace,
      carries,
    };
  }

  private buildingKind(written: Building): BuildingKind {
    const {
      width = 1,
      height = 1,
      health = 100,
      radius = 0,
      housing = 0,
      stores = 0,
      range = 8,
      requires = [],
      gathers = [],
      trains = [],
      buildTime = 10,
      buffer = 10,
    } = written;
    const recipe = written.recipe && {
      inputs: this.goods(written.recipe.inputs),
      outputs: this.goods(written.recipe.outputs),
      ticks: ticksOf(written.recipe.time),
    };
    return {
      written,
      width,
      height,
      health,
      radius,
      housing,
      stores,
      range,
      recipe,
      cost: this.goods(written.cost),
      ...this.fighting(written),
      isWall:
        written.gate === true ||
        (Math.min(width, height) === 1 &&
          !(written.attack ?? written.vital ?? recipe) &&
          radius + housing + stores + gathers.length + trains.length === 0),
      buildTicks: ticksOf(buildTime),
      requires: requires.map((id) =>
        this.content.buildings.findIndex((other) => other.id === id),
      ),
      workers: recipe || gathers.length > 0 ? (written.workers ?? 1) : 0,
      gathers: gathers.map((id) => this.deposits.positionOf(id)),
      // One round of its recipe must always fit.
      buffer: Math.max(
        buffer,
        ...(recipe?.inputs ?? []),
        ...(recipe?.outputs ?? []),
      ),
      trains: trains.map((id) => this.units.positionOf(id)),
    };
  }
}
