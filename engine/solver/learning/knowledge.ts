import type { Split } from "./split.ts";

/** One way of looking at a value. */
export interface Question {
  readonly look: (value: unknown) => unknown;
  /** For "is it this value?". */
  readonly equals: { readonly value: unknown } | undefined;
  witnesses: Map<unknown, unknown> | undefined;
}

export function questionOf(
  look: Question["look"],
  equals?: Question["equals"],
): Question {
  return { look, equals, witnesses: undefined };
}

export const wholeValue = questionOf((value) => value);

/** The answers given so far about one cell, the latest first. */
export interface Knowledge {
  readonly question: Question;
  readonly answer: unknown;
  readonly earlier: Knowledge | undefined;
  /** The further questions that have been asked from here. */
  splits: Map<Question, Split> | undefined;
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
  return knowing(undefined, wholeValue, value);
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
    : { question, answer, earlier, splits: undefined };
}

/** What `deduce` gives for a question that is still open. */
export const open = Symbol("open");

/** The answer to a question, if it follows from what is known. It must not depend on which values have been met. */
export function deduce(
  known: Knowledge | undefined,
  question: Question,
): unknown {
  if (known?.question === wholeValue) {
    return question.look(known.answer);
  }
  if (question.equals) {
    return allows(known, question.equals.value) && open;
  }
  for (let one = known; one; one = one.earlier) {
    if (one.question === question) {
      return one.answer;
    }
  }
  return open;
}
