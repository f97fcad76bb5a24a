import { gainsTable } from "../../quests/tallies.ts";
import type { Chance } from "../../rules/chance.ts";
import type { State, Table } from "../../rules/state.ts";
import type { SupposedTable, Supposition } from "../../rules/supposition.ts";
import { OutOfPlace } from "../../story/world/world.ts";
import type { Budget } from "../model/budget.ts";
import type { Overflow } from "../model/model.ts";
import type { Alarm } from "./alarms.ts";
import { Cell } from "./cell.ts";
import type { Lesson, Task, Write } from "./draft.ts";
import { exactly, wholeValue } from "./knowledge.ts";
import { Run, runEnded } from "./run.ts";
import { outOfRange, type Simplify } from "./simplify.ts";

/** What has been learnt is void, since it took the thing to stay put. */
export class FixtureMoved extends Error {}

/**
 * Learns what the engine does by running it on a state that is decided only as
 * it is read: once for each answer that some known value gives. Each value that
 * is written becomes known in its turn, until nothing new appears.
 */
export class Supposer implements Supposition {
  readonly cells: Cell[] = [];
  /** Grows whenever a value is met or a watcher reads something for the first time. */
  news = 0;
  readerNews = 0;
  round = 1;
  readonly lessons: Lesson[] = [];
  private isAfterTurn = false;
  private readonly tasks: Task[] = [];
  private readonly byTable = new Map<string, Map<string, Cell>>();
  private readonly ending: Cell;
  private run: Run | undefined;

  constructor(
    private readonly state: State,
    private readonly simplify: Simplify,
    private readonly budget: Budget,
    /** Most questions are about where the furniture is. If these are taken to stay put, none of that needs remembering. */
    private readonly fixtures: ReadonlySet<string>,
  ) {
    this.ending = this.cell({ table: "ending", id: "" }, () => [null]);
    for (const table of state.savedTables.values()) {
      table.supposed = this.standIn(table);
    }
    state.supposition = this;
  }

  private cellOf(table: Table<unknown>, id: string): Cell {
    return this.cell({ table: table.name, id }, () => [
      this.simplify(
        table.name,
        id,
        table.differences.get(id) ?? table.startOf(id),
      ),
    ]);
  }

  /** The player's own part of a move. `give` returns false if the command cannot be given. */
  teachCommand(name: () => string, give: () => boolean): Lesson {
    return this.teach(name, 0, () => {
      this.isAfterTurn = false;
      return give();
    });
  }

  teachSequel(name: () => string, run: () => void, round = 0): Lesson {
    return this.teach(name, round, () => {
      this.isAfterTurn = true;
      run();
      return true;
    });
  }

  /** Works until every lesson has been run with every known value. */
  study(): void {
    while (this.tasks.length > 0) {
      for (const task of this.tasks.splice(0)) {
        if (!task.lesson.isDropped) {
          this.budget.spend();
          task.lesson.runs++;
          this.perform(task);
        }
      }
    }
  }

  wake({ watcher, news }: Alarm): void {
    this.current().wake(watcher);
    if (news) {
      this.current().assume(news.cell, news.question, news.answer);
    }
  }

  mark(): number {
    return this.current().mark();
  }

  rollBack(mark: number): void {
    this.current().rollBack(mark);
  }

  apart(question: () => unknown): unknown {
    const run = this.current();
    // A watcher that is woken again within its lesson must not give another answer for no reason.
    return this.state.watcher && run.wakesWatchers
      ? question()
      : run.apart(question);
  }

  isLucky(chance: Chance): boolean {
    return this.gamble(JSON.stringify(chance), chance);
  }

  /** Goes both ways. Within one half of a move, one name goes one way. */
  gamble(name: string, chance?: Chance): boolean {
    const { isAfterTurn } = this;
    const cell = this.cell(
      {
        table: "luck",
        id: `${String(isAfterTurn)} ${name}`,
        luck: { chance, isAfterTurn },
      },
      () => [false, true],
    );
    return this.current().read(cell, wholeValue) === true;
  }

  private teach(name: () => string, round: number, run: () => boolean): Lesson {
    const lesson = { root: {}, run, round, name, runs: 0, isDropped: false };
    this.tasks.push({ lesson, slot: lesson.root, trail: undefined });
    this.lessons.push(lesson);
    return lesson;
  }

  private perform(task: Task): void {
    const run = (this.run = new Run(task, this.tasks, this.ending));
    try {
      run.finish(task.lesson.run(), (cell, value) => this.admit(cell, value));
    } catch (error) {
      // Values that are each possible may be impossible together, as a seat that is off stage with the player on it.
      if (error !== runEnded && !(error instanceof OutOfPlace)) {
        throw error;
      }
    } finally {
      run.end(this.state);
    }
  }

  private admit(
    written: Cell,
    value: unknown,
  ): Pick<Write, "cell" | "position"> {
    const { table, id } = written.variable;
    const simple = this.simplify(table, id, value);
    const isFollowed = simple !== outOfRange && written.hasRoomFor(simple);
    const cell = isFollowed ? written : this.ending;
    const size = cell.values.length;
    const overflow: Overflow = { overflow: { table, id } };
    const position = cell.admit(isFollowed ? simple : overflow);
    if (cell.values.length > size && this.isConstant(cell.variable)) {
      throw new FixtureMoved();
    }
    this.news += cell.values.length - size;
    return { cell, position };
  }

  /** Every turn has the same number here. See `simplifierFor`. */
  private isConstant({ table, id }: Cell["variable"]): boolean {
    return table === "turn" || (table === "place" && this.fixtures.has(id));
  }

  private current(): Run {
    if (!this.run) {
      throw new Error("The state was read outside a lesson.");
    }
    return this.run;
  }

  private cell(variable: Cell["variable"], values: () => unknown[]): Cell {
    const cells = this.byTable.get(variable.table) ?? new Map<string, Cell>();
    let cell = cells.get(variable.id);
    if (!cell) {
      cell = new Cell(this.cells.length, variable);
      for (const value of values()) {
        cell.admit(value);
      }
      if (this.isConstant(variable)) {
        cell.known = exactly(cell.values[0]);
      }
      this.cells.push(cell);
      this.byTable.set(variable.table, cells.set(variable.id, cell));
    }
    return cell;
  }

  private standIn(table: Table<unknown>): SupposedTable<unknown> {
    const cells = this.byTable.get(table.name) ?? new Map<string, Cell>();
    this.byTable.set(table.name, cells);
    const cellOf = (id: string): Cell =>
      cells.get(id) ?? this.cellOf(table, id);
    const read: Run["read"] = (cell, question) => {
      const { watcher } = this.state;
      if (table.name === gainsTable && !this.isAfterTurn) {
        this.current().assume(cell, wholeValue, 0);
      }
      if (watcher && cell.noteReader(question, watcher, this.round)) {
        this.news++;
        this.readerNews++;
      }
      return this.current().read(cell, question);
    };
    return {
      get: (id) => read(cellOf(id), wholeValue),
      is: (id, value) => {
        const cell = cellOf(id);
        return read(cell, cell.equality(value)) === true;
      },
      ask: (id, look, argument) => {
        const cell = cellOf(id);
        const question = cell.question(look, argument);
        // An answer has no type here, so it is worked out again from a value that gives it.
        return look(
          this.current().witness(cell, read(cell, question), question),
          argument,
        );
      },
      set: (id, value) => {
        const cell = cellOf(id);
        this.current().write(cell, cell.shared(value));
      },
      count: (members, counts, enough) =>
        this.current().count(table.name, members, counts, enough),
    };
  }
}
