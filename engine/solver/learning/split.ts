import type { Cell } from "./cell.ts";
import {
  allows,
  knowing,
  wholeValue,
  type Knowledge,
  type Question,
} from "./knowledge.ts";

/** One answer, with what is known once it is given. */
export interface Way {
  readonly answer: unknown;
  readonly known: Knowledge;
  /** Of the values that give it. For "is it this value?" they are not all listed. */
  readonly positions: number[];
}

export interface Follower {
  follow(way: Way): void;
}

/**
 * The answers that a question can have, given what is known of its cell. Many
 * thousands of runs ask the same, so the cell's values are gone through once for all.
 */
export class Split {
  /** Those that some value has given, in the order in which they were met. */
  readonly ways: Way[] = [];
  /** Undefined once no other answer can turn up. */
  private followers: Follower[] | undefined = [];
  private assumptions: Map<unknown, Knowledge> | undefined;

  constructor(
    readonly cell: Cell,
    readonly question: Question,
    private readonly known: Knowledge | undefined,
  ) {
    cell.listen(this);
  }

  /** It will be shown each further way. */
  add(follower: Follower): void {
    this.followers?.push(follower);
  }

  /** What is known after an answer that no value need have given yet. */
  assuming(answer: unknown): Knowledge {
    this.assumptions ??= new Map();
    const known =
      this.assumptions.get(answer) ??
      knowing(this.known, this.question, answer);
    this.assumptions.set(answer, known);
    return known;
  }

  /** Takes in a value of the cell, and returns whether it wants to hear of others. */
  hear(value: unknown, position: number): boolean {
    const { question, ways } = this;
    if (!allows(this.known, value)) {
      return true;
    }
    const answer = question.look(value);
    const met =
      question === wholeValue
        ? undefined
        : ways.find((way) => way.answer === answer);
    if (met) {
      met.positions.push(position);
      return true;
    }
    const known = knowing(this.known, question, answer);
    const way = { answer, known, positions: [position] };
    ways.push(way);
    this.followers?.forEach((follower) => follower.follow(way));
    if (!question.equals) {
      return true;
    }
    if (ways.length === 2) {
      this.followers = undefined;
    } else if (answer === false) {
      // Of all values only one can still matter.
      this.cell.tellWhenMet(question.equals.value, this);
    }
    return answer === true && ways.length === 1;
  }
}
