import type { State, Table, TableOptions } from "../rules/state.ts";
import { figureOf, type FigureSort } from "./figures.ts";
import { secondsIn } from "./records.ts";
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
  /** Only what some rule has read is counted on each tick. */
  private readonly asked = new Map<
    string,
    (settlement: Settlement) => number
  >();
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
  count(sort: FigureSort | "seconds", id = ""): number {
    const key = `${sort} ${id}`;
    if (!this.asked.has(key)) {
      this.asked.set(key, (settlement) =>
        sort === "seconds"
          ? secondsIn(settlement.tick)
          : figureOf(settlement, this.seat, sort, id),
      );
      this.update(key);
    }
    return this.figures.get(key);
  }

  /** Brings the figures up to date, which wakes the rules that read those that have changed. */
  take(): void {
    for (const key of this.asked.keys()) {
      this.update(key);
    }
  }

  /** Does nothing unless a settlement is on show. */
  change(deed: (settlement: Settlement) => void): void {
    if (this.settlement) {
      deed(this.settlement);
      this.take();
    }
  }

  private update(key: string): void {
    if (this.settlement) {
      this.figures.set(key, this.asked.get(key)?.(this.settlement) ?? 0);
    }
  }
}
