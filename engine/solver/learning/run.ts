import { Watch } from "../../rules/agenda.ts";
import type { State, Watcher } from "../../rules/state.ts";
import {
  allows,
  deduce,
  exactly,
  knowing,
  wholeValue,
  type Cell,
  type Knowledge,
  type Question,
} from "./cell.ts";
import type {
  Fork,
  Junction,
  Leaf,
  Slot,
  Task,
  Trail,
  Write,
} from "./draft.ts";

/** Thrown to leave the engine when the rest of a run is known already, or cannot happen yet. */
export const runEnded = new Error("The run has ended.");

const refusal: Leaf = { writes: null };

type Undoing = readonly [cell: Cell, before: Knowledge | undefined];

function undo(
  values: Map<Cell, Knowledge | undefined>,
  journal: Undoing[],
  mark: number,
): void {
  for (const [cell, before] of journal.splice(mark).reverse()) {
    values.set(cell, before);
  }
}

/** One pass through a lesson. It gives the answers of its trail again, and then breaks new ground. */
export class Run {
  private slot: Slot;
  private trail: Trail | undefined;
  /** The entries of the trail that are still to be given again, the next one last. */
  private readonly ahead: Trail[] = [];
  private readonly known = new Map<Cell, Knowledge | undefined>();
  private readonly learnt: Undoing[] = [];
  private readonly written = new Map<Cell, Knowledge | undefined>();
  private readonly journal: Undoing[] = [];
  private readonly woken: Watcher[] = [];
  /** Counts that hold until their table is written to, so that a watcher gets the same answer twice. */
  private readonly counted: {
    table: string;
    members: readonly unknown[];
    counts: unknown;
    enough: number;
    total: number;
  }[] = [];

  constructor(
    private readonly task: Task,
    private readonly tasks: Task[],
    ending: Cell,
  ) {
    this.known.set(ending, exactly(null));
    this.slot = task.slot;
    for (let entry = task.trail; entry; entry = entry.earlier) {
      this.ahead.push(entry);
    }
  }

  get wakesWatchers(): boolean {
    return this.task.lesson.round > 0;
  }

  read(cell: Cell, question: Question): unknown {
    const known = this.written.get(cell) ?? this.known.get(cell);
    const deduced = deduce(known, question);
    if (deduced) {
      return deduced.answer;
    }
    this.trail = this.ahead.pop() ?? this.fork(cell, question, known);
    const { answer } = this.trail;
    this.learnt.push([cell, known]);
    this.known.set(cell, knowing(known, question, answer));
    return answer;
  }

  /** A value that gives the answer which a question has just had. */
  witness(cell: Cell, answer: unknown, question: Question): unknown {
    const known = this.written.get(cell) ?? this.known.get(cell);
    return known?.question === wholeValue
      ? known.answer
      : cell.witness(question, answer);
  }

  write(cell: Cell, value: unknown): void {
    const before = this.written.get(cell) ?? this.known.get(cell);
    if (before?.question === wholeValue && before.answer === value) {
      return;
    }
    this.journal.push([cell, this.written.get(cell)]);
    this.written.set(cell, exactly(value));
    this.forgetCounts(cell);
    const { round } = this.task.lesson;
    if (round > 0) {
      cell.eachWoken(before, value, round, (watcher) => this.wake(watcher));
    }
  }

  /** Before the engine runs: takes an answer as given. */
  assume(cell: Cell, question: Question, answer: unknown): void {
    this.known.set(cell, knowing(this.known.get(cell), question, answer));
  }

  wake(watcher: Watcher): void {
    this.woken.push(watcher);
    watcher.wake();
  }

  mark(): number {
    return this.journal.length;
  }

  rollBack(mark: number): void {
    undo(this.written, this.journal, mark);
    this.counted.length = 0;
  }

  /** Works out a question that changes nothing, and then forgets all but its answer, so that its cases do not multiply what follows. */
  apart(question: () => unknown): unknown {
    const { trail: earlier, slot } = this;
    const given = this.ahead.pop();
    if (given && !given.junction) {
      this.trail = given;
      return given.answer;
    }
    const junction: Junction = given?.junction ?? new Map<unknown, Slot>();
    const mark = this.learnt.length;
    const counts = this.counted.length;
    this.trail = given ?? { junction, earlier };
    const answer = question();
    undo(this.known, this.learnt, mark);
    this.counted.length = counts;
    this.trail = { answer, earlier };
    if (given || this.slot !== slot) {
      const met = junction.get(answer);
      this.slot = this.slot.next = met ?? { next: undefined };
      junction.set(answer, this.slot);
      if (met) {
        throw runEnded;
      }
    }
    return answer;
  }

  count<Member>(
    table: string,
    members: readonly Member[],
    counts: (member: Member) => boolean,
    enough: number,
  ): number {
    const [only] = members;
    if (only !== undefined && members.length === 1) {
      return Math.min(Number(counts(only)), enough);
    }
    const earlier = this.counted.find(
      (one) =>
        one.members === members &&
        one.counts === counts &&
        one.enough === enough,
    );
    const upTo = (size: number): number => {
      const member = members[size - 1];
      return member === undefined
        ? 0
        : Number(
            this.apart(() => {
              const before = upTo(size - 1);
              return before + Number(before < enough && counts(member));
            }),
          );
    };
    const total = earlier?.total ?? upTo(members.length);
    this.counted.push({ table, members, counts, enough, total });
    return total;
  }

  finish(
    isGiven: boolean,
    admit: (cell: Cell, value: unknown) => Pick<Write, "cell" | "position">,
  ): void {
    const writes: Write[] = [];
    for (const [cell, written] of isGiven ? this.written : []) {
      const before = this.known.get(cell);
      const value = written?.answer;
      const isSame = before?.question === wholeValue && before.answer === value;
      if (written && !isSame) {
        const { cell: target, position } = admit(cell, value);
        writes.push({ cell: target, position, before, value });
      }
    }
    this.slot.next = isGiven ? { writes } : refusal;
  }

  putWatchersToSleep({ agendas }: State): void {
    if (this.woken.length > 0) {
      for (const agenda of agendas) {
        agenda.takeDue();
      }
      for (const watcher of this.woken) {
        if (watcher instanceof Watch) {
          watcher.check(() => undefined);
        }
      }
    }
  }

  private forgetCounts({ variable }: Cell): void {
    if (this.counted.some(({ table }) => table === variable.table)) {
      this.counted.length = 0;
    }
  }

  /** Follows the first answer that some value gives, and leaves each other, now or later, to a run of its own. */
  private fork(
    cell: Cell,
    question: Question,
    known: Knowledge | undefined,
  ): Trail {
    const { tasks, trail: earlier } = this;
    const { lesson } = this.task;
    const fork: Fork = { cell, question, known, byAnswer: new Map() };
    const hear = (value: unknown): boolean => {
      if (lesson.isDropped) {
        return false;
      }
      const { byAnswer } = fork;
      const answer = question.look(value);
      if (!byAnswer.has(answer) && allows(known, value)) {
        const slot: Slot = { next: undefined };
        byAnswer.set(answer, slot);
        tasks.push({ lesson, slot, trail: { answer, earlier } });
      }
      if (!question.equals || !byAnswer.has(false)) {
        return true;
      }
      // Of all values only one can still matter.
      if (answer === false && !byAnswer.has(true)) {
        cell.whenMet(question.equals.value, hear);
      }
      return false;
    };
    const queued = tasks.length;
    this.slot.next = fork;
    if (cell.values.every(hear)) {
      cell.listeners.push(hear);
    }
    const own = tasks.length > queued ? tasks.pop() : undefined;
    if (!own?.trail) {
      throw runEnded;
    }
    this.slot = own.slot;
    return own.trail;
  }
}
