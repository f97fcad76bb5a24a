import type { Agenda } from "./agenda.ts";
import type { Look, SupposedTable, Supposition } from "./supposition.ts";

/** What differs from the pack's start: values by id, in tables by name. */
export type SavedState = Readonly<
  Record<string, Readonly<Record<string, unknown>>>
>;

/** A table's name, an id, and the value that it had. */
export type SavedChange = readonly [table: string, id: string, before: unknown];

/** Something that wants to hear, once, when a value that it read has changed. */
export interface Watcher {
  wake(): void;
}

export interface TableOptions<Value> {
  /** The value at the start of the game. */
  start(id: string): Value;
  /** For values that are objects: whether one is as good as the start. */
  isStart?(value: Value): boolean;
  /** Whether a saved value fits today's pack. A table without this is derived: not saved, not journalled. */
  accepts?: (id: string, value: unknown) => value is Value;
  /** What to call a saved value that it does not accept, if not by its id. With "" it goes unmentioned. */
  nameOfLost?(id: string, value: unknown): string;
  /** Keeps derived tables in step, also through undo and load. */
  changed?(id: string, before: Value, after: Value): void;
}

interface Change {
  readonly table: Table<unknown>;
  readonly id: string;
  readonly before: unknown;
}

const yesOrNo = [true, false];

function listen<Key>(
  watchers: Map<Key, Set<Watcher>>,
  key: Key,
  watcher: Watcher,
): void {
  const listening = watchers.get(key);
  if (listening) {
    listening.add(watcher);
  } else {
    watchers.set(key, new Set([watcher]));
  }
}

function wake<Key>(watchers: Map<Key, Set<Watcher>>, key: Key): void {
  const listening = watchers.get(key);
  if (listening) {
    watchers.delete(key);
    for (const watcher of listening) {
      watcher.wake();
    }
  }
}

/** Immutable values by id. It stores only those that differ from the start. */
export class Table<Value> {
  readonly differences = new Map<string, Value>();
  supposed: SupposedTable<Value> | undefined;
  private readonly watchers = new Map<string, Set<Watcher>>();
  private readonly valueWatchers = new Map<
    string,
    Map<unknown, Set<Watcher>>
  >();

  constructor(
    readonly name: string,
    private readonly state: State,
    private readonly options: TableOptions<Value>,
  ) {}

  get(id = ""): Value {
    if (this.supposed) {
      return this.supposed.get(id);
    }
    if (this.state.watcher) {
      listen(this.watchers, id, this.state.watcher);
    }
    return this.peek(id);
  }

  /** Like comparing `get`, but a watcher sleeps through changes between other values. */
  is(id: string, value: Value): boolean {
    if (this.supposed) {
      return this.supposed.is(id, value);
    }
    if (this.state.watcher) {
      const byValue =
        this.valueWatchers.get(id) ?? new Map<unknown, Set<Watcher>>();
      this.valueWatchers.set(id, byValue);
      listen(byValue, value, this.state.watcher);
    }
    return this.peek(id) === value;
  }

  /** Like looking at `get`, but the solver takes values with the same answer as one case. */
  ask<Answer, Argument>(
    id: string,
    look: Look<Value, Answer, Argument>,
    argument: Argument,
  ): Answer {
    return this.supposed
      ? this.supposed.ask(id, look, argument)
      : look(this.get(id), argument);
  }

  /**
   * How many members count, up to `enough`, by a test that reads only this table.
   * The solver takes all the ways of reaching one number as one case.
   */
  count<Member>(
    members: readonly Member[],
    counts: (member: Member) => boolean,
    enough: number,
  ): number {
    return this.supposed
      ? this.supposed.count(members, counts, enough)
      : Math.min(members.filter(counts).length, enough);
  }

  set(id: string, value: Value): void {
    if (this.supposed) {
      this.supposed.set(id, value);
      return;
    }
    const before = this.peek(id);
    if (before === value) {
      return;
    }
    if (this.options.accepts) {
      this.state.journal.push({ table: this, id, before });
    }
    this.write(id, value);
  }

  /** Sets a value without a journal entry. */
  write(id: string, value: Value): void {
    const before = this.peek(id);
    if (value === this.options.start(id) || this.options.isStart?.(value)) {
      this.differences.delete(id);
    } else {
      this.differences.set(id, value);
    }
    wake(this.watchers, id);
    const byValue = this.valueWatchers.get(id);
    if (byValue) {
      wake(byValue, before);
      wake(byValue, value);
    }
    this.options.changed?.(id, before, value);
  }

  accepts(id: string, value: unknown): boolean {
    return this.options.accepts?.(id, value) ?? false;
  }

  nameOfLost(id: string, value: unknown): string {
    return this.options.nameOfLost?.(id, value) ?? id;
  }

  startOf(id: string): Value {
    return this.options.start(id);
  }

  private peek(id: string): Value {
    const { differences } = this;
    // Most tables are still as they began, and a look-up costs as much in an empty map.
    const value = differences.size > 0 ? differences.get(id) : undefined;
    return value === undefined ? this.options.start(id) : value;
  }
}

/**
 * All that changes in a game. Each change goes through one journal, so undo,
 * saves and views cost what changed and not what exists.
 */
export class State {
  readonly journal: Change[] = [];
  /** While this is set, every read subscribes it. */
  watcher: Watcher | null = null;
  supposition: Supposition | undefined;
  readonly agendas: Agenda<unknown>[] = [];
  readonly savedTables = new Map<string, Table<unknown>>();

  /** What a save held that does not fit today's pack, by table and id. */
  private readonly misfits = new Map<string, Map<string, unknown>>();

  table<Value>(name: string, options: TableOptions<Value>): Table<Value> {
    const table = new Table(name, this, options);
    if (options.accepts) {
      this.savedTables.set(name, table);
    }
    return table;
  }

  /** A table of booleans that start false. */
  marks(
    name: string,
    exists: (id: string) => boolean = () => true,
  ): Table<boolean> {
    return this.table<boolean>(name, {
      start: () => false,
      accepts: (id, value): value is boolean =>
        typeof value === "boolean" && exists(id),
    });
  }

  /** A table of whole numbers that start at 0. */
  numbers(name: string): Table<number> {
    return this.table<number>(name, {
      start: () => 0,
      accepts: (_id, value): value is number => Number.isSafeInteger(value),
    });
  }

  /** A table of texts that start empty. */
  texts(name: string): Table<string> {
    return this.table<string>(name, {
      start: () => "",
      accepts: (_id, value): value is string => typeof value === "string",
    });
  }

  /** A point in the journal to come back to. */
  mark(): number {
    return this.supposition?.mark() ?? this.journal.length;
  }

  /** Asks a question that changes nothing. The solver goes on by its answer alone, not by the reasons for it. */
  which<Answer>(answers: readonly Answer[], question: () => Answer): Answer {
    if (!this.supposition) {
      return question();
    }
    const given = this.supposition.apart(question);
    return answers.find((answer) => answer === given) ?? question();
  }

  whether(question: () => boolean): boolean {
    return this.which(yesOrNo, question);
  }

  rollBack(mark: number): void {
    this.supposition?.rollBack(mark);
    for (const { table, id, before } of this.journal.splice(mark).reverse()) {
      table.write(id, before);
    }
  }

  /** Drops the journal from a mark on, and leaves the values as they are. */
  forget(mark: number): void {
    this.journal.length = mark;
  }

  changesSince(mark: number): SavedChange[] {
    return this.journal
      .slice(mark)
      .map(({ table, id, before }) => [table.name, id, before]);
  }

  /** Puts saved changes back into the journal, so that they can be undone. */
  recall(changes: readonly SavedChange[]): void {
    for (const [name, id, before] of changes) {
      const table = this.savedTables.get(name);
      if (table?.accepts(id, before)) {
        this.journal.push({ table, id, before });
      }
    }
  }

  save(): SavedState {
    return Object.fromEntries(
      [...this.savedTables]
        .filter(([, table]) => table.differences.size > 0)
        .map(([name, table]) => [name, Object.fromEntries(table.differences)]),
    );
  }

  /** Like `save`, with what did not fit when it was restored. A later edit may bring that back. */
  saveWithMisfits(): SavedState {
    const saved = this.save();
    const names = new Set([...this.misfits.keys(), ...Object.keys(saved)]);
    return Object.fromEntries(
      [...names].map((name) => [
        name,
        { ...Object.fromEntries(this.misfits.get(name) ?? []), ...saved[name] },
      ]),
    );
  }

  /** Applies a save to a state at its start, and returns the ids that no longer fit the pack. */
  restore(saved: SavedState): string[] {
    const lost = new Set<string>();
    for (const [name, values] of Object.entries(saved)) {
      const table = this.savedTables.get(name);
      for (const [id, value] of Object.entries(values)) {
        if (table?.accepts(id, value)) {
          table.write(id, value);
        } else {
          this.misfits.set(
            name,
            (this.misfits.get(name) ?? new Map<string, unknown>()).set(
              id,
              value,
            ),
          );
          lost.add(table?.nameOfLost(id, value) ?? id);
        }
      }
    }
    return [...lost].filter((id) => id !== "");
  }
}
