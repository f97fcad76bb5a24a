import type { Budget } from "../model/budget.ts";
import {
  differences,
  type Goal,
  type Model,
  type Move,
  type State,
} from "../model/model.ts";
import { isUntidy } from "../model/roles.ts";
import type { Relaxation } from "./relaxation.ts";

/** What the last sketch on the way to a state asked for. */
export interface Guide {
  /** The facts that are left to bring about. How many they are is the distance to the goal. */
  readonly facts: ReadonlySet<number>;
  /** Where people stand on the way. */
  readonly stops: ReadonlySet<number>;
  /** All but the untidy moves that it has no use for. */
  readonly moves: readonly Move[];
  /** How many more steps it may be followed before a fresh sketch is due. */
  readonly credit: number;
}

/** A passage is a step on the way that changes something besides, as through a door that has to be opened. */
export type Worth = "progress" | "walk" | "passage" | "detour";

/** A sketch of many moves is dear, and is followed for one step in so many of them. */
const movesPerCredit = 12;

/** Quests can be accepted anywhere, so each would be tried at every step of a walk. */
function isPutOff(move: Move): boolean {
  const { command } = move;
  return (
    isUntidy(move) || (command.kind === "quest" && command.move === "accept")
  );
}

export class Guides {
  readonly untidy: readonly Move[];
  private readonly tidy: readonly Move[];

  constructor(
    { moves }: Model,
    private readonly relaxation: Relaxation,
    private readonly positions: ReadonlySet<number>,
  ) {
    this.tidy = moves.filter((move) => !isPutOff(move));
    this.untidy = moves.filter(isPutOff);
  }

  /** Undefined if the goal is out of reach. A hasty guide does without dropping where it can, and is followed for longer. */
  fresh(
    state: State,
    goal: Goal,
    isHasty: boolean,
    budget: Budget,
  ): Guide | undefined {
    const { relaxation, positions } = this;
    const sketch = relaxation.sketch(state, goal, isHasty);
    budget.spend(relaxation.work);
    if (!sketch) {
      return undefined;
    }
    const numbered = (isPosition: boolean): Set<number> =>
      new Set(
        sketch.facts
          .filter(({ variable }) => positions.has(variable) === isPosition)
          .map(({ variable, value }) => relaxation.numberOf(variable, value)),
      );
    return {
      facts: numbered(false),
      stops: numbered(true),
      moves: [...this.tidy, ...[...sketch.moves].filter(isPutOff)],
      credit: isHasty ? Math.floor(sketch.moves.size / movesPerCredit) : 0,
    };
  }

  /** The same guide, less what has come about. */
  tickedOff(guide: Guide, state: State): Guide {
    const facts = new Set(guide.facts);
    state.forEach((value, variable) =>
      facts.delete(this.relaxation.numberOf(variable, value)),
    );
    return { ...guide, facts, credit: guide.credit - 1 };
  }

  /** The facts that a step has brought about. */
  newsOf(before: State, after: State): number[] {
    return differences(before, after).map((variable) =>
      this.relaxation.numberOf(variable, after[variable] ?? 0),
    );
  }

  worthOf(before: State, after: State, { facts, stops }: Guide): Worth {
    const changed = differences(before, after);
    if (changed.every((variable) => this.positions.has(variable))) {
      return "walk";
    }
    const news = this.newsOf(before, after);
    if (news.some((fact) => facts.has(fact))) {
      return "progress";
    }
    return news.some((fact) => stops.has(fact)) ? "passage" : "detour";
  }
}
