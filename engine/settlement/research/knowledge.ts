import type { Kinds } from "../kinds.ts";
import { improvable, type Improvable, type Sort } from "./numbers.ts";

/** Research under way at a building. */
export interface Study {
  readonly technology: number;
  ticks: number;
}

interface Gain {
  add: number;
  percent: number;
}

/** By kind. */
type Gains = Record<Sort, Partial<Record<Improvable, Gain>>[]>;

/** What each seat has learnt and is learning, and what that does to its numbers. */
export class Knowledge {
  /** By building. */
  readonly studies = new Map<number, Study>();
  private readonly known: Set<number>[] = [];
  private readonly gains: Gains[] = [];

  constructor(private readonly kinds: Kinds) {}

  has(seat: number, technology: number): boolean {
    return this.known[seat]?.has(technology) ?? false;
  }

  /** In the pack's order. */
  of(seat: number): number[] {
    return [...(this.known[seat] ?? [])].sort(
      (first, second) => first - second,
    );
  }

  /** Only notes it. `learn` also tells the quests, and calls off rival research. */
  add(seat: number, technology: number): void {
    if (this.has(seat, technology)) {
      return;
    }
    (this.known[seat] ??= new Set()).add(technology);
    const gains = (this.gains[seat] ??= {
      units: [],
      buildings: [],
      deposits: [],
    });
    const { improves = [] } = this.kinds.technologies.at(technology).written;
    for (const { number, of, add = 0, percent = 0 } of improves) {
      for (const sort of improvable[number]) {
        for (const [kind, id] of this.kinds[sort].ids.entries()) {
          if (of?.includes(id) ?? true) {
            const gain = ((gains[sort][kind] ??= {})[number] ??= {
              add: 0,
              percent: 0,
            });
            gain.add += add;
            gain.percent += percent;
          }
        }
      }
    }
  }

  /** A number of one kind of thing, as a seat has it: `base` and what is added, then the percentages together, rounded down. */
  improved(
    seat: number,
    sort: Sort,
    kind: number,
    number: Improvable,
    base: number,
  ): number {
    const gain = this.gains[seat]?.[sort][kind]?.[number];
    return gain
      ? Math.floor(((base + gain.add) * (100 + gain.percent)) / 100)
      : base;
  }

  /** How many ticks some work takes a seat, given how many it takes without any technology. */
  hastened(
    seat: number,
    sort: Sort,
    kind: number,
    number: Improvable,
    ticks: number,
  ): number {
    return Math.ceil(
      (100 * ticks) / this.improved(seat, sort, kind, number, 100),
    );
  }
}
