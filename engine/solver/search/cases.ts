import type { Budget } from "../model/budget.ts";
import type { Goal, Model } from "../model/model.ts";
import {
  branchOf,
  childrenOf,
  type Fact,
  type Node,
  type Test,
} from "../model/program.ts";
import type { Invariants } from "./invariants.ts";

/** Values by variable that have been written over an unknown state. */
export type Changes = ReadonlyMap<number, number>;

export const unchanged: Changes = new Map();

/** Leaves out the cases that have no bearing on some variables. */
export interface Filter {
  readonly variables: Changes;
  isConcerned(node: Node): boolean;
}

/** One run of a program, through all its cases. */
interface Pass {
  readonly check: (after: Changes | undefined) => boolean;
  readonly hiddenWays: "some" | "every";
  /** Below a hidden test, different ways often come to the same. */
  answers?: Map<string, boolean>;
}

/** Runs programs on a state of which only some is known, and splits it into cases where they test the rest. */
export class Cases {
  /** The values that each variable may have in the present case, where these are fewer than its prospects. */
  private narrowed = new Map<number, readonly number[]>();
  /** The state is one between two moves, so the invariants hold in it. */
  private isAtRest = true;

  constructor(
    private readonly variables: Model["variables"],
    private readonly invariants: Invariants,
    private readonly budget: Budget,
  ) {}

  valueOf(variable: number): number | undefined {
    const values = this.valuesOf(variable);
    return values.length === 1 ? values[0] : undefined;
  }

  circumstances(): Goal {
    return new Map(
      [...this.narrowed].map(([variable, values]) => [
        variable,
        new Set(values),
      ]),
    );
  }

  /** Whether no game can be in the present case with these changes. */
  isUnreachable(changes: Changes): boolean {
    this.budget.spend(50);
    return this.invariants.rulesOut((variable) => {
      const value = changes.get(variable);
      return value === undefined ? this.narrowed.get(variable) : [value];
    });
  }

  /** Checks something about another state, of which only these values are known. */
  afresh(
    given: readonly Fact[],
    isAtRest: boolean,
    check: () => boolean,
  ): boolean {
    const { narrowed, isAtRest: wasAtRest } = this;
    this.narrowed = new Map(
      given.map(({ variable, value }) => [variable, [value]]),
    );
    this.isAtRest = isAtRest;
    const holds = check();
    this.narrowed = narrowed;
    this.isAtRest = wasAtRest;
    return holds;
  }

  everyValue(variable: number, check: () => boolean): boolean {
    return this.possibleValuesOf(variable).every((value) =>
      this.within(variable, [value], check),
    );
  }

  /** Whether in some case the program's own action writes a fact. */
  mayWrite(
    program: Node,
    changes: Changes,
    { variable, value }: Fact,
  ): boolean {
    const nodes = new Set([program]);
    for (const node of nodes) {
      this.budget.spend();
      if (node.kind === "test") {
        const known = changes.get(node.variable) ?? this.valueOf(node.variable);
        for (const child of known === undefined
          ? childrenOf(node)
          : [branchOf(node, known)]) {
          nodes.add(child);
        }
      } else if (
        node.kind === "change" &&
        node.writes.some(
          (fact) => fact.variable === variable && fact.value === value,
        )
      ) {
        return true;
      }
    }
    return false;
  }

  /** Whether `check` holds in every case of running a program after some changes. It is given all the changes, or undefined for a refusal. */
  every(
    program: Node,
    changes: Changes,
    check: (after: Changes | undefined) => boolean,
  ): boolean {
    return this.run(
      program,
      changes,
      undefined,
      { check, hiddenWays: "every" },
      "",
    );
  }

  /** Like `every`, without the refusals, for a move that is taken to win whatever is hidden: one way of each hidden test is enough. */
  everyConcerning(
    program: Node,
    filter: Filter,
    check: (after: Changes) => boolean,
  ): boolean {
    return this.run(
      program,
      unchanged,
      filter,
      { check: (after) => !after || check(after), hiddenWays: "some" },
      "",
    );
  }

  /** `splits` names the case, as far as it has been narrowed since the first hidden test. */
  private run(
    from: Node,
    given: Changes,
    givenFilter: Filter | undefined,
    pass: Pass,
    splits: string,
  ): boolean {
    let changes = given;
    let filter = givenFilter;
    for (let node = from; ;) {
      this.budget.spend();
      if (filter && !filter.isConcerned(node)) {
        return true;
      }
      if (node.kind === "test") {
        const value = changes.get(node.variable) ?? this.valueOf(node.variable);
        filter = filter?.variables.has(node.variable) ? undefined : filter;
        if (value === undefined) {
          return this.split(node, changes, filter, pass, splits);
        }
        node = branchOf(node, value);
      } else if (node.kind === "change") {
        const after = new Map(changes);
        for (const { variable, value } of node.writes) {
          after.set(variable, value);
          filter = filter?.variables.has(variable) ? undefined : filter;
        }
        changes = after;
        node = node.next;
      } else {
        const after = node.kind === "done" ? changes : undefined;
        if (!pass.answers) {
          return pass.check(after);
        }
        const key = `${splits} ${after ? [...after].sort().join() : "refused"}`;
        const answer = pass.answers.get(key) ?? pass.check(after);
        pass.answers.set(key, answer);
        return answer;
      }
    }
  }

  private split(
    test: Test,
    changes: Changes,
    filter: Filter | undefined,
    pass: Pass,
    splits: string,
  ): boolean {
    const { variable } = test;
    const ways = this.waysOf(test);
    if (this.variables[variable]?.isHidden) {
      const below = pass.answers
        ? pass
        : { ...pass, answers: new Map<string, boolean>() };
      return [...ways.keys()][pass.hiddenWays]((child) =>
        this.run(child, changes, filter, below, splits),
      );
    }
    for (const [child, values] of ways) {
      const named = pass.answers
        ? `${splits};${variable}:${values.join()}`
        : "";
      if (
        !this.within(variable, values, () =>
          this.run(child, changes, filter, pass, named),
        )
      ) {
        return false;
      }
    }
    return true;
  }

  private waysOf(test: Test): Map<Node, number[]> {
    const groups = new Map<Node, number[]>();
    const values = this.possibleValuesOf(test.variable);
    this.budget.spend(values.length / 8);
    for (const value of values) {
      const child = branchOf(test, value);
      const group = groups.get(child);
      if (group) {
        group.push(value);
      } else {
        groups.set(child, [value]);
      }
    }
    return groups;
  }

  private within(
    variable: number,
    values: readonly number[],
    check: () => boolean,
  ): boolean {
    const before = this.narrowed.get(variable);
    this.narrowed.set(variable, values);
    const holds = check();
    if (before) {
      this.narrowed.set(variable, before);
    } else {
      this.narrowed.delete(variable);
    }
    return holds;
  }

  /** Like `valuesOf`, less those that cannot stand beside a value that is known. */
  private possibleValuesOf(variable: number): readonly number[] {
    let values = this.valuesOf(variable);
    if (this.isAtRest && this.invariants.covers(variable)) {
      for (const [other, known] of this.narrowed) {
        const allowed =
          known.length === 1
            ? this.invariants.beside(other, known[0] ?? 0).get(variable)
            : undefined;
        values = allowed
          ? values.filter((value) => allowed.has(value))
          : values;
      }
    }
    return values;
  }

  private valuesOf(variable: number): readonly number[] {
    return (
      this.narrowed.get(variable) ?? this.invariants.prospects[variable] ?? []
    );
  }
}
