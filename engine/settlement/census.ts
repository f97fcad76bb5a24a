import type { State, Table, TableOptions } from "../rules/state.ts";
import { stockOf } from "./economy/stores.ts";
import { ticksPerSecond } from "./records.ts";
import type { Settlement } from "./settlement.ts";

export const outcomes = ["won", "lost"] as const;
export type Outcome = (typeof outcomes)[number];

/** What the rules know of scenarios. The player's figures follow from the settlement, and are not saved. */
export class Census {
  /** The scenario that `startScenario` has asked for and that has not begun, or "". */
  readonly due: Table<string>;
  /** The scenario that is being played, or "". */
  readonly running: Table<string>;
  /** How each scenario last ended, or "". */
  readonly results: Table<Outcome | "">;
  /** The game began with a scenario, so there is no story to go back to. */
  readonly alone: Table<boolean>;
  /** Undefined unless one is on show. */
  settlement: Settlement | undefined;
  private readonly figures: Table<number>;
  private readonly onShow: Table<boolean>;

  /** `seat` is the player's: the one whose deeds the rules and quests follow. */
  constructor(
    state: State,
    scenarios: readonly { id: string }[],
    readonly seat: number,
  ) {
    const exists = (value: unknown): boolean =>
      scenarios.some(({ id }) => id === value);
    const oneScenario: TableOptions<string> = {
      start: () => "",
      nameOfLost: (_id, scenario) => String(scenario),
      accepts: (_id, value): value is string => value === "" || exists(value),
    };
    this.due = state.table("scenarioDue", oneScenario);
    this.running = state.table("scenario", oneScenario);
    this.results = state.table<Outcome | "">("scenarioResult", {
      start: () => "",
      accepts: (id, value): value is Outcome | "" =>
        exists(id) && [...outcomes, ""].some((known) => known === value),
    });
    this.alone = state.marks("scenarioAlone");
    this.figures = state.table("census", { start: () => 0 });
    this.onShow = state.table<boolean>("settlement", { start: () => false });
  }

  /** Counts this settlement from now on, or with `undefined`, none. */
  follow(settlement: Settlement | undefined): void {
    this.settlement = settlement;
    this.onShow.set("", settlement !== undefined);
    for (const figure of [...this.figures.differences.keys()]) {
      this.figures.set(figure, 0);
    }
    this.take();
  }

  /** Whether the player is away from the story: in a scenario, or looking at its result. */
  isAway(): boolean {
    return this.onShow.get() || !this.running.is("", "");
  }

  /** Without an id, the total of that sort. */
  count(
    sort:
      | "stock"
      | "buildings"
      | "damaged"
      | "units"
      | "enemyBuildings"
      | "enemyUnits"
      | "known"
      | "seconds",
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
    for (const building of buildings.estateOf(this.seat).standing) {
      const kind = buildings.columns.kind.get(building);
      standing[kind] = (standing[kind] ?? 0) + 1;
      damaged[kind] =
        (damaged[kind] ?? 0) + Number(buildings.isDamaged(building));
    }
    const enemyBuildings = kinds.buildings.ids.map(() => 0);
    const enemies = [...settlement.teams.keys()].filter(
      (seat) => !settlement.areAllies(seat, this.seat),
    );
    for (const building of enemies.flatMap(
      (seat) => buildings.estateOf(seat).standing,
    )) {
      const kind = buildings.columns.kind.get(building);
      enemyBuildings[kind] = (enemyBuildings[kind] ?? 0) + 1;
    }
    const enemyUnits = kinds.units.ids.map((_, kind) =>
      enemies.reduce((total, seat) => total + units.census.get(seat, kind), 0),
    );
    const sorts = [
      ["stock", kinds.resources.ids, stockOf(settlement, this.seat)],
      ["buildings", kinds.buildings.ids, standing],
      ["damaged", kinds.buildings.ids, damaged],
      ["units", kinds.units.ids, units.census.row(this.seat)],
      ["enemyBuildings", kinds.buildings.ids, enemyBuildings],
      ["enemyUnits", kinds.units.ids, enemyUnits],
      [
        "known",
        kinds.technologies.ids,
        kinds.technologies.ids.map((_, kind) =>
          Number(settlement.knowledge.has(this.seat, kind)),
        ),
      ],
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
