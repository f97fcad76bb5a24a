import type { GameEvent, Rules } from "../rules/rules.ts";
import type { Table } from "../rules/state.ts";
import type { Goal, Plan } from "./plan.ts";
import { isUnderWay, type Progress } from "./progress.ts";
import { assignSlots, type Slots } from "./slots.ts";

export interface Standing {
  readonly goal: Goal;
  readonly count: number;
}

export function isMet({ goal, count }: Standing): boolean {
  return count >= goal.target;
}

/** Holds what a move has gained until the quests are updated, so it is empty whenever a move begins. */
export const gainsTable = "gained";

/** The quest that a cell of `Tallies` belongs to. */
export function questOfCell(id: string): string {
  return id.slice(0, id.indexOf("/"));
}

function cellAt({ id }: Plan, slot: number): string {
  return `${id}/${slot}`;
}

function reaches(count: number, target: number): boolean {
  return count >= target;
}

/**
 * How far each objective of a current stage has come. Each count and each counted
 * source is a cell of its own, so that a rule reads only the objective it is about.
 */
export class Tallies {
  private readonly counts: Table<number>;
  /** Things can be taken anywhere. Adding them to the count later spares the solver each count in each room. */
  private readonly gains: Table<number>;
  private readonly sources: Table<boolean>;
  /** Counts that the player has yet to be told of. Only text depends on these. */
  private readonly news: Table<boolean>;
  private readonly slots = new Map<Plan, WeakMap<Progress, Slots>>();
  private readonly owners = new Map<Goal, Plan>();

  constructor(
    private readonly rules: Rules,
    private readonly records: Table<Progress>,
    plans: ReadonlyMap<string, Plan>,
    private readonly sourcesOf: (event: string) => readonly string[],
  ) {
    const table = <Value>(
      name: string,
      start: Value,
      fits: (value: unknown) => boolean,
    ): Table<Value> =>
      rules.state.table(name, {
        start: () => start,
        accepts: (id, value): value is Value =>
          plans.has(questOfCell(id)) && fits(value),
        nameOfLost: questOfCell,
      });
    const isMark = (value: unknown): boolean => typeof value === "boolean";
    const isCount = (value: unknown): boolean =>
      Number.isSafeInteger(value) && Number(value) >= 0;
    this.counts = table<number>("objective", 0, isCount);
    this.gains = table<number>(gainsTable, 0, isCount);
    this.sources = table<boolean>("counted", false, isMark);
    this.news = table<boolean>("unannounced", false, isMark);
    for (const plan of plans.values()) {
      for (const goal of plan.steps.flatMap(({ goals }) => goals)) {
        this.owners.set(goal, plan);
      }
    }
  }

  /** Each objective of the current stage with its count. It reads them all, so it is for views. */
  standings(plan: Plan): Standing[] {
    return this.cells(plan).map(([goal, cell]) => this.standing(goal, cell));
  }

  /** Whether it is unmet, and in the current stage of a quest under way. */
  isWanted(plan: Plan, goal: Goal): boolean {
    return this.wantedCell(plan, goal) !== undefined;
  }

  areRequiredMet(plan: Plan): boolean {
    return this.cells(plan).every(
      ([{ optional, target }, cell]) =>
        optional === true || this.counts.ask(cell, reaches, target),
    );
  }

  meet(plan: Plan, goal: Goal): void {
    const cell = this.wantedCell(plan, goal);
    if (cell !== undefined) {
      this.raise(plan, cell, goal.target);
    }
  }

  /** Counts an event, if the objective is wanted and its source is new to it. */
  add(
    plan: Plan,
    goal: Goal,
    amount: number,
    source: GameEvent["source"],
  ): void {
    const cell = this.wantedCell(plan, goal);
    if (cell === undefined) {
      return;
    }
    if (source === undefined) {
      this.raise(
        plan,
        cell,
        Math.min(this.counts.get(cell) + amount, goal.target),
      );
    } else if (!this.sources.get(`${cell}/${source}`)) {
      const gained = this.gains.get(cell);
      if (!this.counts.ask(cell, reaches, goal.target - gained)) {
        this.label(plan);
        this.sources.set(`${cell}/${source}`, true);
        this.gains.set(cell, gained + amount);
      }
    }
  }

  hasGains(plan: Plan, goal: Goal): boolean {
    const cell = this.cellUnderWay(plan, goal);
    return cell !== undefined && this.gains.ask(cell, reaches, 1);
  }

  /** Moves an objective's gains into its count. */
  bank(plan: Plan, goal: Goal): void {
    const cell = this.cellUnderWay(plan, goal);
    if (cell !== undefined) {
      this.raise(plan, cell, this.standing(goal, cell).count);
      this.gains.set(cell, 0);
    }
  }

  hasNews(plan: Plan): boolean {
    return this.unannounced(plan).length > 0;
  }

  /** The standings that have changed since the last call. */
  takeNews(plan: Plan): Standing[] {
    return this.unannounced(plan).map(([goal, cell]) => {
      this.news.set(cell, false);
      return this.standing(goal, cell);
    });
  }

  /** Notes in the quest's record which objective each slot is for. */
  label(plan: Plan): void {
    const progress = this.records.get(plan.id);
    const { renamed } = this.slotsOf(plan, progress);
    if (renamed) {
      this.records.set(plan.id, { ...progress, tallied: renamed });
    }
  }

  /** Empties every slot, without reading what it holds. */
  clear(plan: Plan): void {
    for (const slot of this.records.get(plan.id).tallied.keys()) {
      this.counts.set(cellAt(plan, slot), 0);
      this.gains.set(cellAt(plan, slot), 0);
      this.setNews(cellAt(plan, slot), false);
    }
    // The solver's marks are not among the differences, and a retagged item's are only there.
    const possible = this.cells(plan).flatMap(([{ event }, cell]) =>
      event === undefined
        ? []
        : this.sourcesOf(event).map((source) => `${cell}/${source}`),
    );
    const held = [...this.sources.differences.keys()].filter(
      (id) => questOfCell(id) === plan.id,
    );
    for (const id of [...possible, ...held]) {
      this.sources.set(id, false);
    }
  }

  private raise(plan: Plan, cell: string, count: number): void {
    this.label(plan);
    this.counts.set(cell, count);
    this.setNews(cell, true);
  }

  private setNews(cell: string, isNews: boolean): void {
    if (!this.rules.narrator.isMute) {
      this.news.set(cell, isNews);
    }
  }

  private unannounced(plan: Plan): (readonly [Goal, string])[] {
    return this.rules.narrator.isMute
      ? []
      : this.cells(plan).filter(([, cell]) => this.news.get(cell));
  }

  /** Clamped, since the target may have been lowered after a save. */
  private standing(goal: Goal, cell: string): Standing {
    const count = this.counts.get(cell) + this.gains.get(cell);
    return { goal, count: Math.min(count, goal.target) };
  }

  private cells(plan: Plan): (readonly [Goal, string])[] {
    const { byGoal } = this.slotsOf(plan, this.records.get(plan.id));
    return [...byGoal].map(([goal, slot]) => [goal, cellAt(plan, slot)]);
  }

  private cellUnderWay(plan: Plan, goal: Goal): string | undefined {
    const slot = this.records.ask(plan.id, this.slotUnderWay, goal);
    return slot === undefined ? undefined : cellAt(plan, slot);
  }

  private wantedCell(plan: Plan, goal: Goal): string | undefined {
    const cell = this.cellUnderWay(plan, goal);
    return cell === undefined || this.counts.ask(cell, reaches, goal.target)
      ? undefined
      : cell;
  }

  private readonly slotUnderWay = (
    progress: Progress,
    goal: Goal,
  ): number | undefined => {
    const plan = this.owners.get(goal);
    return plan && isUnderWay(progress)
      ? this.slotsOf(plan, progress).byGoal.get(goal)
      : undefined;
  };

  /** Worked out once for each record. */
  private slotsOf(plan: Plan, progress: Progress): Slots {
    const known = this.slots.get(plan) ?? new WeakMap<Progress, Slots>();
    let slots = known.get(progress);
    if (!slots) {
      slots = assignSlots(plan, progress);
      this.slots.set(plan, known.set(progress, slots));
    }
    return slots;
  }
}
