import type { State, Watcher } from "./state.ts";

/** One subject of an agenda. It is due until it is checked, and again once something that it read changes. */
export class Watch<Subject> implements Watcher {
  private due = false;

  constructor(
    readonly subject: Subject,
    readonly order: number,
    private readonly state: State,
    private readonly dueList: Watch<Subject>[],
  ) {
    this.wake();
  }

  wake(): void {
    if (!this.due) {
      this.due = true;
      this.dueList.push(this);
    }
  }

  /** Runs `read`, which must change nothing, and remembers what it read. */
  check<Answer>(read: (subject: Subject) => Answer): Answer {
    this.due = false;
    this.state.watcher = this;
    try {
      return read(this.subject);
    } finally {
      this.state.watcher = null;
    }
  }
}

const nothing: readonly never[] = [];

/**
 * Triggers, quests or views, indexed by the state that each last read. A turn
 * visits only those that it concerns, however many there are.
 */
export class Agenda<Subject> {
  private readonly due: Watch<Subject>[] = [];
  private size = 0;

  constructor(
    private readonly state: State,
    subjects: readonly Subject[] = [],
  ) {
    state.agendas.push(this);
    for (const subject of subjects) {
      this.add(subject);
    }
  }

  add(subject: Subject): void {
    new Watch(subject, this.size++, this.state, this.due);
  }

  hasDue(): boolean {
    return this.due.length > 0;
  }

  /** Those that are due, in the order they were added. The caller must `check` each. */
  takeDue(): readonly Watch<Subject>[] {
    if (!this.hasDue()) {
      return nothing;
    }
    return this.due
      .splice(0)
      .sort((first, second) => first.order - second.order);
  }
}
