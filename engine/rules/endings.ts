import { Agenda } from "./agenda.ts";
import type { Condition } from "./fields.ts";
import type { Ending } from "./schema.ts";
import type { State, Table } from "./state.ts";

export class Endings {
  private readonly reachedId: Table<string | null>;
  private readonly agenda: Agenda<Ending>;

  constructor(
    state: State,
    readonly all: readonly Ending[],
    private readonly holds: (conditions: readonly Condition[]) => boolean,
  ) {
    this.reachedId = state.table<string | null>("ending", {
      start: () => null,
      nameOfLost: (_id, ending) => String(ending),
      accepts: (_id, value): value is string | null =>
        value === null || all.some((ending) => ending.id === value),
    });
    this.agenda = new Agenda(state, all);
  }

  isOver(): boolean {
    return this.reachedId.get() !== null;
  }

  reached(): Ending | null {
    const id = this.reachedId.get();
    return id === null
      ? null
      : (this.all.find((ending) => ending.id === id) ?? null);
  }

  reach(id: string): void {
    if (!this.isOver()) {
      this.reachedId.set("", id);
    }
  }

  /** Reaches the first ending whose conditions hold. */
  update(): void {
    for (const watch of this.agenda.takeDue()) {
      if (watch.check(({ when }) => when !== undefined && this.holds(when))) {
        this.reach(watch.subject.id);
      }
    }
  }
}
