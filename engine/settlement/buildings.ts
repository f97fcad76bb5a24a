import { Column, none, Shelves } from "./columns.ts";
import type { Area } from "./geometry.ts";
import type { BuildingKind, Kinds } from "./kinds.ts";

export const phases = { site: 0, standing: 1, rubble: 2 } as const;

export function footprint(
  { width, height }: BuildingKind,
  x: number,
  y: number,
  rotation: number,
): Area {
  return rotation % 2 === 0
    ? { x, y, width, height }
    : { x, y, width: height, height: width };
}

/** One seat's buildings by what they are good for, each list in id order. */
export interface Estate {
  readonly all: number[];
  readonly sites: number[];
  readonly standing: number[];
  readonly stores: number[];
  readonly workplaces: number[];
  housing: number;
}

/** Every building. An id is never used again, and one whose kind is `none` is gone. */
export class Buildings {
  count = 0;
  /** The saved state. */
  readonly columns = {
    kind: new Column("buildingKind"),
    seat: new Column("seat"),
    x: new Column(),
    y: new Column(),
    rotation: new Column(),
    phase: new Column(),
    health: new Column(),
    /** Ticks of work: on a site, on the round of the recipe, and on the first unit in training. */
    built: new Column(),
    worked: new Column(),
    trained: new Column(),
    repairing: new Column(),
    halted: new Column(),
    /** 0 unless its staff found nothing to gather; then the tick at which someone may look again. */
    barrenUntil: new Column(),
    rally: new Column("tile"),
  };
  readonly stock: Shelves;
  /** The kinds of unit that each is to train. */
  readonly queues = new Map<number, number[]>();
  /** What units have claimed of each; see `claims.ts`. */
  readonly incoming: Shelves;
  readonly outgoing: Shelves;
  readonly builders = new Column();
  readonly staff = new Column();
  private readonly estates = new Map<number, Estate>();

  constructor(private readonly kinds: Kinds) {
    const resources = kinds.resources.all.length;
    this.stock = new Shelves(resources);
    this.incoming = new Shelves(resources);
    this.outgoing = new Shelves(resources);
  }

  exists(id: number): boolean {
    return this.columns.kind.get(id) !== none;
  }

  kindOf(id: number): BuildingKind {
    return this.kinds.buildings.at(this.columns.kind.get(id));
  }

  is(id: number, phase: keyof typeof phases): boolean {
    return this.exists(id) && this.columns.phase.get(id) === phases[phase];
  }

  isDamaged(id: number): boolean {
    return this.columns.health.get(id) < this.kindOf(id).health;
  }

  areaOf(id: number): Area {
    return this.areaAs(id, this.columns.kind.get(id));
  }

  /** Also for one that is gone, given the kind that it was. */
  areaAs(id: number, kind: number): Area {
    const { x, y, rotation } = this.columns;
    return footprint(
      this.kinds.buildings.at(kind),
      x.get(id),
      y.get(id),
      rotation.get(id),
    );
  }

  setPhase(id: number, phase: keyof typeof phases | "gone"): void {
    if (phase === "gone") {
      this.columns.kind.set(id, none);
    } else {
      this.columns.phase.set(id, phases[phase]);
    }
    this.estates.delete(this.columns.seat.get(id));
  }

  /** What lies there and has not been promised to anyone. */
  spare(id: number, resource: number): number {
    return this.stock.get(id, resource) - this.outgoing.get(id, resource);
  }

  /** What lies there or is on its way. */
  expected(id: number, resource: number): number {
    return this.stock.get(id, resource) + this.incoming.get(id, resource);
  }

  estateOf(seat: number): Estate {
    let estate = this.estates.get(seat);
    if (!estate) {
      estate = {
        all: [],
        sites: [],
        standing: [],
        stores: [],
        workplaces: [],
        housing: 0,
      };
      for (let id = 0; id < this.count; id++) {
        if (this.exists(id) && this.columns.seat.get(id) === seat) {
          this.enter(id, estate);
        }
      }
      this.estates.set(seat, estate);
    }
    return estate;
  }

  /** How many of a kind stand. */
  countOf(seat: number, kind: number): number {
    return this.estateOf(seat).standing.filter(
      (id) => this.columns.kind.get(id) === kind,
    ).length;
  }

  private enter(id: number, estate: Estate): void {
    const { stores, workers, housing } = this.kindOf(id);
    estate.all.push(id);
    if (this.is(id, "site")) {
      estate.sites.push(id);
    } else if (this.is(id, "standing")) {
      estate.standing.push(id);
      estate.housing += housing;
      if (stores > 0) {
        estate.stores.push(id);
      }
      if (workers > 0) {
        estate.workplaces.push(id);
      }
    }
  }
}
