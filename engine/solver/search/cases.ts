import type { Budget } from "../model/budget.ts";
import type { Goal } from "../model/model.ts";
import {
  branchOf,
  childrenOf,
  type Fact,
  type Node,
  type Test,
} from "../model/program.ts";

/** Values by variable that have been written over an unknown state. */
export type Changes = ReadonlyMap<number, number>;

export const unchanged: Changes = new Map();

/** Leaves out the cases that neither test nor change one of some variables. */
export interface Filter {
  readonly variables: Changes;
  /** Whether such a test or change can follow. */
  isConcerned(node: Node): boolean;
}

/** Runs programs on a state of which only some is known, and splits it into cases where they test the rest. */
export class Cases {
  /** The values that each variable may have in the present case, where these are fewer than its prospects. */
  private narrowed = new Map<number, readonly number[]>();
  /** The ways of each test for a variable of which nothing is known. */
  private readonly openWays = new Map<
    Test,
    ReadonlyMap<Node, readonly number[]>
  >();

  constructor(
    private readonly prospects: readonly (readonly number[])[],
    private readonly budget: Budget,
  ) {}

  valueOf(variable: number): number | undefined {
    const values = this.valuesOf(variable);
    return values.length === 1 ? values[0] : undefined;
  }

  excludes({ variable, value }: Fact): boolean {
    return !this.valuesOf(variable).includes(value);
  }

  known(): Iterable<number> {
    return this.narrowed.keys();
  }

  circumstances(): Goal {
    return new Map(
      [...this.narrowed].map(([variable, values]) => [
        variable,
        new Set(values),
      ]),
    );
  }

  /** Checks something about another state, of which only these values are known. */
  afresh(given: readonly Fact[], check: () => boolean): boolean {
    const { narrowed } = this;
    this.narrowed = new Map(
      given.map(({ variable, value }) => [variable, [value]]),
    );
    const holds = check();
    this.narrowed = narrowed;
    return holds;
  }

  everyValue(variable: number, check: () => boolean): boolean {
    return this.valuesOf(variable).every((value) =>
      this.within(variable, [value], check),
    );
  }

  /** Whether in some case the program's own action writes such a fact. */
  mayWrite(
    program: Node,
    changes: Changes,
    isWanted: (fact: Fact) => boolean,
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
      } else if (node.kind === "change" && node.writes.some(isWanted)) {
        return true;
      }
    }
    return false;
  }

  /** Whether `check` holds in every case of running a program after some changes. It is given all the changes, or undefined for a refusal. */
  every(
    program: Node,
    before: Changes,
    check: (after: Changes | undefined) => boolean,
    givenFilter?: Filter,
  ): boolean {
    let changes = before;
    let filter = givenFilter;
    for (let node = program; !filter || filter.isConcerned(node);) {
      this.budget.spend();
      if (node.kind === "test") {
        const { variable } = node;
        const value = changes.get(variable) ?? this.valueOf(variable);
        filter = filter?.variables.has(variable) ? undefined : filter;
        if (value === undefined) {
          return [...this.waysOf(node)].every(([child, values]) =>
            this.within(variable, values, () =>
              this.every(child, changes, check, filter),
            ),
          );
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
        return check(node.kind === "done" ? changes : undefined);
      }
    }
    return true;
  }

  private waysOf(test: Test): ReadonlyMap<Node, readonly number[]> {
    const isOpen = !this.narrowed.has(test.variable);
    const known = isOpen ? this.openWays.get(test) : undefined;
    if (known) {
      return known;
    }
    const groups = new Map<Node, number[]>();
    const values = this.valuesOf(test.variable);
    this.budget.spend(values.length / 8);
    for (const value of values) {
      const child = branchOf(test, value);
      const group = groups.get(child) ?? [];
      group.push(value);
      groups.set(child, group);
    }
    if (isOpen) {
      this.openWays.set(test, groups);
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

  private valuesOf(variable: number): readonly number[] {
    return this.narrowed.get(variable) ?? this.prospects[variable] ?? [];
  }
}
