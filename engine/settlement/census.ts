import type { State, Table } from "../rules/state.ts";
import { stockOf } from "./economy/stores.ts";
import { ticksPerSecond } from "./records.ts";
import type { Settlement } from "./settlement.ts";

/** The seat whose deeds the rules and quests follow. */
export const playerSeat = 0;

/** The player's figures, copied where conditions can watch them. They follow from the settlement, and are not saved. */
export class Census {
  private readonly figures: Table<number>;
  private readonly scenario: Table<string>;
  /** The scenarios that have been won or lost. */
  readonly concluded: Table<boolean>;
  /** Undefined outside a scenario. */
  settlement: Settlement | undefined;

  constructor(state: State) {
    this.concluded = state.marks("concluded");
    this.figures = state.table("census", { start: () => 0 });
    this.scenario = state.table<string>("scenario", { start: () => "" });
  }

  begin(scenario: string, settlement: Settlement): void {
    this.scenario.set("", scenario);
    this.settlement = settlement;
    this.take();
  }

  isIn(scenario: string): boolean {
    return this.scenario.is("", scenario);
  }

  /** Without an id, the total of that sort. */
  count(
    sort: "stock" | "buildings" | "damaged" | "units" | "seconds",
    id = "",
  ): number {
    return this.figures.get(`${sort} ${id}`);
  }

  take(): void {
    const { settlement, figures } = this;
    if (!settlement) {
      return;
    }
    const { kinds, buildings, units } = settlement;
    const standing = kinds.buildings.ids.map(() => 0);
    const damaged = [...standing];
    for (const building of buildings.estateOf(playerSeat).standing) {
      const kind = buildings.columns.kind.get(building);
      standing[kind] = (standing[kind] ?? 0) + 1;
      damaged[kind] =
        (damaged[kind] ?? 0) + Number(buildings.isDamaged(building));
    }
    const sorts = [
      ["stock", kinds.resources.ids, stockOf(settlement, playerSeat)],
      ["buildings", kinds.buildings.ids, standing],
      ["damaged", kinds.buildings.ids, damaged],
      ["units", kinds.units.ids, units.census.row(playerSeat)],
    ] as const;
    for (const [sort, ids, counts] of sorts) {
      ids.forEach((id, kind) =>
        figures.set(`${sort} ${id}`, counts[kind] ?? 0),
      );
      figures.set(
        `${sort} `,
        counts.reduce((total, count) => total + count, 0),
      );
    }
    figures.set("seconds ", Math.floor(settlement.tick / ticksPerSecond));
  }
}
