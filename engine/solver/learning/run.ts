import { Watch } from "../../rules/agenda.ts";
import type { State, Watcher } from "../../rules/state.ts";
import type { Cell } from "./cell.ts";
import type { Junction, Leaf, Slot, Task, Trail, Write } from "./draft.ts";
import { Fork } from "./fork.ts";
import {
  deduce,
  exactly,
  open,
  wholeValue,
  type Knowledge,
  type Question,
} from "./knowledge.ts";
import type { Split } from "./split.ts";

/** Thrown to leave the engine when the rest of a run is known already, or cannot happen yet. */
export const runEnded = new Error("The run has ended.");

const refusal: Leaf = { writes: null };

const noEnding = exactly(null);

interface Undoing {
  readonly cell: Cell;
  readonly before: Knowledge | undefined;
}

function undo(
  part: "known" | "written",
  journal: Undoing[],
  mark: number,
): void {
  while (journal.length > mark) {
    const last = journal.pop();
    if (last) {
      last.cell[part] = last.before;
    }
  }
}

/** One pass through a lesson. It gives the answers of its trail again, and then breaks new ground. */
export class Run {
  private slot: Slot;
  private trail: Trail | undefined;
  /** The entries of the trail that are still to be given again, the next one last. */
  private readonly ahead: Trail[] = [];
  /** What it has put into the cells: answers, assumptions and writes. */
  private readonly learnt: Undoing[] = [];
  private readonly assumed: Cell[] = [];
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
    ending.known = noEnding;
    this.slot = task.slot;
    for (let entry = task.trail; entry; entry = entry.earlier) {
      this.ahead.push(entry);
    }
  }

  get wakesWatchers(): boolean {
    return this.task.lesson.round > 0;
  }

  read(cell: Cell, question: Question): unknown {
    const known = cell.written ?? cell.known;
    const deduced = deduce(known, question);
    if (deduced !== open) {
      return deduced;
    }
    this.trail = this.ahead.pop() ?? this.fork(cell.split(known, question));
    const { way } = this.trail;
    if (!way) {
      throw new Error("The engine did not do the same again.");
    }
    this.learnt.push({ cell, before: known });
    cell.known = way.known;
    return way.answer;
  }

  /** A value that gives the answer which a question has just had. */
  witness(cell: Cell, answer: unknown, question: Question): unknown {
    const known = cell.written ?? cell.known;
    return known?.question === wholeValue
      ? known.answer
      : cell.witness(question, answer);
  }

  write(cell: Cell, value: unknown): void {
    const before = cell.written ?? cell.known;
    if (before?.question === wholeValue && before.answer === value) {
      return;
    }
    this.journal.push({ cell, before: cell.written });
    cell.written = exactly(value);
    this.forgetCounts(cell);
    const { round } = this.task.lesson;
    if (round > 0) {
      cell.eachWoken(before, value, round, (watcher) => this.wake(watcher));
    }
  }

  /** Before the engine runs: takes an answer as given. */
  assume(cell: Cell, question: Question, answer: unknown): void {
    if (cell.known?.question !== wholeValue) {
      this.assumed.push(cell);
      cell.known = cell.split(cell.known, question).assuming(answer);
    }
  }

  wake(watcher: Watcher): void {
    this.woken.push(watcher);
    watcher.wake();
  }

  mark(): number {
    return this.journal.length;
  }

  rollBack(mark: number): void {
    undo("written", this.journal, mark);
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
    undo("known", this.learnt, mark);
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
    for (const { cell, before: overwritten } of isGiven ? this.journal : []) {
      const before = cell.known;
      const value = cell.written?.answer;
      const isSame = before?.question === wholeValue && before.answer === value;
      if (!overwritten && !isSame) {
        const { cell: target, position } = admit(cell, value);
        writes.push({ cell: target, position, before, value });
      }
    }
    this.slot.next = isGiven ? { writes: writes.slice() } : refusal;
  }

  /** Leaves the cells and the watchers as it found them. */
  end({ agendas }: State): void {
    undo("written", this.journal, 0);
    undo("known", this.learnt, 0);
    for (const cell of this.assumed) {
      cell.known = undefined;
    }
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

  /** Follows one of the answers that some value gives, and leaves each other, now or later, to a run of its own. */
  private fork(split: Split): Trail {
    const { tasks } = this;
    const queued = tasks.length;
    this.slot.next = new Fork(split, this.task.lesson, this.trail, tasks);
    const own = tasks.length > queued ? tasks.pop() : undefined;
    if (!own?.trail) {
      throw runEnded;
    }
    this.slot = own.slot;
    return own.trail;
  }
}
