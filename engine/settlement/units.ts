import { Column, none, Shelves } from "./columns.ts";
import type { Kinds, UnitKind } from "./kinds.ts";

export const gaits = { standing: 0, awaitingPath: 1, walking: 2 } as const;

/** A player's order to one unit. `arrive` is a move that has begun, and `advance` an attack-move. An attack has an id in place of a tile. */
export const errands = {
  move: 0,
  send: 1,
  arrive: 2,
  attackMove: 3,
  advance: 4,
  attackUnit: 5,
  attackBuilding: 6,
} as const;

export function isAttack(errand: number | undefined): boolean {
  return errand === errands.attackUnit || errand === errands.attackBuilding;
}

/** Begun or not. */
export function isAttackMove(errand: number | undefined): boolean {
  return errand === errands.attackMove || errand === errands.advance;
}

/** Why a unit is resting. */
export const reasons = {
  working: 0,
  noWork: 1,
  storesFull: 2,
  cutOff: 3,
  crowded: 4,
  noInputs: 5,
  holding: 6,
} as const;

/** Every unit. An id is never used again, and one whose kind is `none` is gone. */
export class Units {
  count = 0;
  /** The saved state. */
  readonly columns = {
    kind: new Column("unitKind"),
    seat: new Column("seat"),
    health: new Column(),
    /** It is `progress` of the way from `tile` to `next`, which are the same while it stands. */
    tile: new Column("tile"),
    next: new Column("tile"),
    progress: new Column(),
    gait: new Column(),
    /** The leaf of its behaviour tree that is running, how far that has got, and the tick at which it goes on. */
    task: new Column(),
    stage: new Column(),
    wake: new Column(),
    reason: new Column(),
    /** The goods in its hands. `fresh` ones have not been in a store yet. */
    load: new Column("resource"),
    carried: new Column(),
    fresh: new Column(),
    /** Its claims; see `claims.ts`. */
    spot: new Column("tile"),
    from: new Column("building"),
    to: new Column("building"),
    resource: new Column("resource"),
    quantity: new Column(),
    deposit: new Column("tile"),
    site: new Column("building"),
    workplace: new Column("building"),
    /** The work that the player has ordered: to gather this resource near a tile, or to see to a building. */
    orderedTile: new Column("tile"),
    orderedResource: new Column("resource"),
    orderedSite: new Column("building"),
  };
  /** The corners still ahead of each walker, the nearest last. */
  readonly paths = new Map<number, number[]>();
  /** The orders that each has yet to begin, as pairs of an `errands` value and a tile. */
  readonly errands = new Map<number, number[]>();
  /** Those who wait for a path, in turn. */
  readonly pathQueue: number[] = [];
  /** By seat: how many there are of each kind, in all, and of workers who are not tied to some work. */
  readonly census: Shelves;
  readonly population = new Column();
  readonly freeWorkers = new Column();

  constructor(private readonly kinds: Kinds) {
    this.census = new Shelves(kinds.units.all.length);
  }

  exists(id: number): boolean {
    return this.columns.kind.get(id) !== none;
  }

  kindOf(id: number): UnitKind {
    return this.kinds.units.at(this.columns.kind.get(id));
  }

  isWorker(id: number): boolean {
    return this.kindOf(id).carries > 0;
  }

  /** Whether the player has given it work, which comes before any that it would find itself. */
  hasOrders(id: number): boolean {
    return (
      this.columns.orderedTile.get(id) !== none ||
      this.columns.orderedSite.get(id) !== none
    );
  }

  of(seat: number): number[] {
    const ids: number[] = [];
    for (let id = 0; id < this.count; id++) {
      if (this.exists(id) && this.columns.seat.get(id) === seat) {
        ids.push(id);
      }
    }
    return ids;
  }

  idleWorkers(seat: number): number[] {
    const { reason } = this.columns;
    return this.of(seat).filter(
      (id) =>
        this.isWorker(id) &&
        (reason.get(id) === reasons.noWork ||
          reason.get(id) === reasons.cutOff),
    );
  }
}
