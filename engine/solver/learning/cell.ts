import type { Watcher } from "../../rules/state.ts";
import type { Variable } from "../model/model.ts";

/** For one cell. A state holds the position of each value in 16 bits. */
const mostValues = 10_000;

/** One way of looking at a value. */
export interface Question {
  readonly look: (value: unknown) => unknown;
  /** For "is it this value?". */
  readonly equals?: { readonly value: unknown };
  witnesses?: Map<unknown, unknown>;
}

export const wholeValue: Question = { look: (value) => value };

/** The answers given so far about one cell, the latest first. */
export interface Knowledge {
  readonly question: Question;
  readonly answer: unknown;
  readonly earlier: Knowledge | undefined;
}

export function allows(known: Knowledge | undefined, value: unknown): boolean {
  for (let one = known; one; one = one.earlier) {
    if (one.question.look(value) !== one.answer) {
      return false;
    }
  }
  return true;
}

export function exactly(value: unknown): Knowledge {
  return { question: wholeValue, answer: value, earlier: undefined };
}

export function knowing(
  earlier: Knowledge | undefined,
  question: Question,
  answer: unknown,
): Knowledge {
  if (earlier?.question === wholeValue) {
    return earlier;
  }
  return question.equals && answer === true
    ? exactly(question.equals.value)
    : { question, answer, earlier };
}

/** The answer to a question, if it follows from what is known. It must not depend on which values have been met. */
export function deduce(
  known: Knowledge | undefined,
  question: Question,
): { readonly answer: unknown } | undefined {
  if (known?.question === wholeValue) {
    return { answer: question.look(known.answer) };
  }
  if (question.equals) {
    return allows(known, question.equals.value) ? undefined : { answer: false };
  }
  for (let one = known; one; one = one.earlier) {
    if (one.question === question) {
      return one;
    }
  }
  return undefined;
}

/** The same for values that are alike. */
export function identityOf(value: unknown): unknown {
  return typeof value === "object" && value ? JSON.stringify(value) : value;
}

/** One value of the state, with every value that it has been seen to take and the rules that watch it. */
export class Cell {
  readonly values: unknown[] = [];
  /** Told of each new value, until they return false. */
  listeners: ((value: unknown) => boolean)[] = [];
  /** Told of one value, by its identity. */
  private readonly awaiting = new Map<unknown, ((value: unknown) => void)[]>();
  /** For each question, who has asked it, and in which round first. */
  private readonly readers = new Map<Question, Map<Watcher, number>>();
  private readonly looks: Question[] = [];
  private readonly positions = new Map<unknown, number>();
  private readonly records = new Map<unknown, unknown>();
  private readonly equalities = new Map<unknown, Question>();
  private readonly questions = new Map<unknown, Map<unknown, Question>>();

  constructor(
    readonly index: number,
    readonly variable: Omit<Variable, "values">,
  ) {}

  /** One object for all records that are alike, so that what the engine works out for a record is worked out once. */
  shared(value: unknown): unknown {
    if (typeof value !== "object") {
      return value;
    }
    const key = identityOf(value);
    const record = this.records.get(key) ?? value;
    this.records.set(key, record);
    return record;
  }

  hasRoomFor(value: unknown): boolean {
    return (
      this.values.length < mostValues || this.positions.has(identityOf(value))
    );
  }

  /** The position of a value, which is added if it is new. */
  admit(value: unknown): number {
    const key = identityOf(value);
    let position = this.positions.get(key);
    if (position === undefined) {
      position = this.values.push(value) - 1;
      this.positions.set(key, position);
      this.listeners = this.listeners.filter((hear) => hear(value));
      this.awaiting.get(key)?.forEach((hear) => hear(value));
      this.awaiting.delete(key);
    }
    return position;
  }

  /** -1 for a value that has not been met. */
  positionOf(value: unknown): number {
    return this.positions.get(identityOf(value)) ?? -1;
  }

  /** Tells `hear` of this very value, now or once it is met. */
  whenMet(value: unknown, hear: (value: unknown) => void): void {
    const key = identityOf(value);
    const tell = (met: unknown): void => {
      if (met === value) {
        hear(met);
      }
    };
    const position = this.positions.get(key);
    if (position === undefined) {
      const others = this.awaiting.get(key) ?? [];
      others.push(tell);
      this.awaiting.set(key, others);
    } else {
      tell(this.values[position]);
    }
  }

  equality(value: unknown): Question {
    let question = this.equalities.get(value);
    if (!question) {
      const look = (other: unknown): boolean => other === value;
      question = { look, equals: { value } };
      this.equalities.set(value, question);
    }
    return question;
  }

  question<Argument>(
    look: (value: unknown, argument: Argument) => unknown,
    argument: Argument,
  ): Question {
    const byArgument = this.questions.get(look) ?? new Map<unknown, Question>();
    this.questions.set(look, byArgument);
    let question = byArgument.get(argument);
    if (!question) {
      question = { look: (value) => look(value, argument) };
      byArgument.set(argument, question);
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
      if (!earlier || earlier.answer !== question.look(after)) {
        for (const [watcher, since] of this.readers.get(question) ?? []) {
          if (since < round) {
            wake(watcher, question);
          }
        }
      }
    }
  }
}
