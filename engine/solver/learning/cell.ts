import { addToGroup } from "../../rules/groups.ts";
import type { Watcher } from "../../rules/state.ts";
import type { Variable } from "../model/model.ts";
import {
  deduce,
  open,
  questionOf,
  wholeValue,
  type Knowledge,
  type Question,
} from "./knowledge.ts";
import { Records } from "./records.ts";
import { Split } from "./split.ts";

/** For one cell. A state holds the position of each value in 16 bits. */
const mostValues = 10_000;

/** One value of the state, with every value that it has been seen to take and the rules that watch it. */
export class Cell {
  readonly values: unknown[] = [];
  /** During a run: what it has been told of the value that the cell began with, and what it has written since. */
  known: Knowledge | undefined;
  written: Knowledge | undefined;
  /** The questions that have been asked with nothing known. */
  splits: Knowledge["splits"];
  /** Told of each new value, until they have heard enough. */
  private listeners: Split[] = [];
  /** Told of one value. */
  private readonly awaiting = new Map<unknown, Split[]>();
  /** For each question, who has asked it, and in which round first. */
  private readonly readers = new Map<Question, Map<Watcher, number>>();
  private readonly looks: Question[] = [];
  private readonly positions = new Map<unknown, number>();
  private readonly records = new Records();
  private readonly equalities = new Map<unknown, Question>();
  private readonly questions = new Map<unknown, Map<unknown, Question>>();

  constructor(
    readonly index: number,
    readonly variable: Omit<Variable, "values">,
  ) {}

  /** One object for all records that are alike, so that what the engine works out for a record is worked out once. */
  shared(value: unknown): unknown {
    return this.records.shared(value);
  }

  hasRoomFor(value: unknown): boolean {
    return (
      this.values.length < mostValues || this.positions.has(this.shared(value))
    );
  }

  /** The position of a value, which is added if it is new. */
  admit(value: unknown): number {
    const shared = this.shared(value);
    let position = this.positions.get(shared);
    if (position === undefined) {
      position = this.values.push(shared) - 1;
      this.positions.set(shared, position);
      this.announce(shared, position);
    }
    return position;
  }

  /** -1 for a value that has not been met. */
  positionOf(value: unknown): number {
    return this.positions.get(this.shared(value)) ?? -1;
  }

  /** The answers that a question can have after what is known. */
  split(known: Knowledge | undefined, question: Question): Split {
    const splits = ((known ?? this).splits ??= new Map<Question, Split>());
    let split = splits.get(question);
    if (!split) {
      split = new Split(this, question, known);
      splits.set(question, split);
    }
    return split;
  }

  /** Tells it of each value, now and as they are met, until it has heard enough. */
  listen(split: Split): void {
    if (this.values.every((value, position) => split.hear(value, position))) {
      this.listeners.push(split);
    }
  }

  /** Tells it of one value, now or once that is met. */
  tellWhenMet(value: unknown, split: Split): void {
    const position = this.positions.get(value);
    if (position === undefined) {
      addToGroup(this.awaiting, value, split);
    } else {
      split.hear(value, position);
    }
  }

  equality(value: unknown): Question {
    let question = this.equalities.get(value);
    if (!question) {
      question = questionOf((other) => other === value, { value });
      this.equalities.set(value, question);
    }
    return question;
  }

  question<Argument>(
    look: (value: unknown, argument: Argument) => unknown,
    argument: Argument,
  ): Question {
    const byArgument = this.questions.get(look);
    let question = byArgument?.get(argument);
    if (!question) {
      question = questionOf((value) => look(value, argument));
      this.questions.set(
        look,
        (byArgument ?? new Map<unknown, Question>()).set(argument, question),
      );
    }
    return question;
  }

  /** A value that gives this answer. */
  witness(question: Question, answer: unknown): unknown {
    question.witnesses ??= new Map();
    if (!question.witnesses.has(answer)) {
      const value = this.values.find((one) => question.look(one) === answer);
      question.witnesses.set(answer, value);
    }
    return question.witnesses.get(answer);
  }

  /** Returns whether this is news. */
  noteReader(question: Question, watcher: Watcher, round: number): boolean {
    let readers = this.readers.get(question);
    if (!readers) {
      readers = new Map();
      this.readers.set(question, readers);
      if (!question.equals) {
        this.looks.push(question);
      }
    }
    if (readers.has(watcher)) {
      return false;
    }
    readers.set(watcher, round);
    return true;
  }

  /** Shows `wake` the watchers, of those known before a round, for whom a write may change the answer to a question. */
  eachWoken(
    before: Knowledge | undefined,
    after: unknown,
    round: number,
    wake: (watcher: Watcher, question: Question) => void,
  ): void {
    if (this.readers.size === 0) {
      return;
    }
    const questions =
      before?.question === wholeValue
        ? [...this.looks, this.equality(before.answer), this.equality(after)]
        : this.readers.keys();
    for (const question of questions) {
      const earlier = deduce(before, question);
      if (earlier === open || earlier !== question.look(after)) {
        this.readers.get(question)?.forEach((since, watcher) => {
          if (since < round) {
            wake(watcher, question);
          }
        });
      }
    }
  }

  private announce(value: unknown, position: number): void {
    this.listeners = this.listeners.filter((one) => one.hear(value, position));
    this.awaiting.get(value)?.forEach((split) => split.hear(value, position));
    this.awaiting.delete(value);
  }
}
