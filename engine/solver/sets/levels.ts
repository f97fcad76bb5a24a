import type { Budget } from "../model/budget.ts";
import type { Goal, Model, State } from "../model/model.ts";
import type { Fact } from "../model/program.ts";
import { Diagrams, empty, full, type Diagram } from "./diagrams.ts";

/** Diagrams whose levels are some of a game's variables. */
export class Levels {
  readonly diagrams: Diagrams;
  private readonly levels: ReadonlyMap<number, number>;

  constructor(
    { variables }: Model,
    /** From the top. */
    readonly order: readonly number[],
    budget: Budget,
  ) {
    this.levels = new Map(order.map((variable, level) => [variable, level]));
    this.diagrams = new Diagrams(
      order.map((variable) => variables[variable]?.values.length ?? 0),
      budget,
    );
  }

  levelOf(variable: number): number | undefined {
    return this.levels.get(variable);
  }

  setOf(goal: Goal): Diagram {
    const { diagrams } = this;
    return this.order.reduceRight((below, variable, level) => {
      const wanted = goal.get(variable);
      const children = diagrams
        .byValue(below, level)
        .map((child, value) => (!wanted || wanted.has(value) ? child : empty));
      return diagrams.setOf(level, children);
    }, full);
  }

  /** The changes that write some facts. */
  writing(facts: readonly Fact[]): Diagram {
    return facts
      .map(({ variable, value }) => ({
        level: this.levels.get(variable) ?? 0,
        value,
      }))
      .sort((first, second) => second.level - first.level)
      .reduce(
        (below, { level, value }) =>
          this.diagrams.assignment(level, [value], below),
        full,
      );
  }

  has(set: Diagram, state: State): boolean {
    let rest = set;
    while (rest.labels.length > 0) {
      const value = state[this.order[rest.level] ?? 0] ?? 0;
      const label = value * (this.diagrams.sizeOf(rest.level) + 1);
      rest = rest.children[rest.labels.indexOf(label)] ?? empty;
    }
    return rest === full;
  }

  /** Some states of a set that is not empty: those along the path through it for which `costOf` sums to least. */
  sample(
    set: Diagram,
    costOf: (variable: number, value: number) => number,
  ): Goal {
    const costs = new Map<Diagram, { cost: number; child: Diagram }>([
      [full, { cost: 0, child: full }],
    ]);
    const valuesOf = ({ level, labels }: Diagram): number[] =>
      labels.map((label) => label % this.diagrams.sizeOf(level));
    const best = (node: Diagram): { cost: number; child: Diagram } => {
      let known = costs.get(node);
      if (!known) {
        const values = valuesOf(node);
        known = node.children
          .map((child, index) => ({
            child,
            cost:
              best(child).cost +
              costOf(this.order[node.level] ?? 0, values[index] ?? 0),
          }))
          .reduce((one, other) => (other.cost < one.cost ? other : one));
        costs.set(node, known);
      }
      return known;
    };
    const goal = new Map<number, Set<number>>();
    for (let node = set; node !== full; node = best(node).child) {
      const { child } = best(node);
      const { children } = node;
      goal.set(
        this.order[node.level] ?? 0,
        new Set(valuesOf(node).filter((_, index) => children[index] === child)),
      );
    }
    return goal;
  }
}
