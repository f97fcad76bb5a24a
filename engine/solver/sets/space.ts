import type { Budget } from "../model/budget.ts";
import {
  endingVariable,
  type Goal,
  type Model,
  type State,
} from "../model/model.ts";
import {
  branchOf,
  childrenOf,
  type Change,
  type Fact,
  type Node,
} from "../model/program.ts";
import { waitingIn } from "../model/roles.ts";
import { project } from "../model/slice.ts";
import { Diagrams, empty, full, type Diagram } from "./diagrams.ts";
import { withInterludes, type Interrupted } from "./interludes.ts";
import { orderOf } from "./order.ts";
import { Saturation } from "./saturation.ts";

/** With "may", a test of a hidden variable can go any way; with "must", only what all its ways do counts. */
export type Mood = "may" | "must";

/** Sets of a game's states, as far as some of its variables show them. States in which the game is over are left out. */
export class Space {
  readonly diagrams: Diagrams;
  /** The game with its hidden variables as luck. */
  readonly seen: Model;
  /** The states in which no move is half made. */
  readonly atRest: Diagram;
  private readonly game: Interrupted;
  private readonly order: readonly number[];
  private readonly levels: ReadonlyMap<number, number>;
  /** Rolls every die anew. */
  private readonly reroll: Diagram;
  private readonly changes = {
    may: new Map<Node, Diagram>(),
    must: new Map<Node, Diagram>(),
  };

  /** `prospects` limits the values that a hidden variable can have. */
  constructor(
    model: Model,
    visible: ReadonlySet<number>,
    private readonly prospects: readonly (readonly number[])[],
    budget: Budget,
  ) {
    const rolls = model.variables.flatMap(({ luck }, index) =>
      luck ? index : [],
    );
    this.seen = project(model, visible);
    this.game = withInterludes(this.seen);
    const pause = model.variables.length;
    this.order = [
      ...orderOf(this.seen, new Set([...visible, ...rolls])),
      pause,
    ];
    this.levels = new Map(
      this.order.map((variable, level) => [variable, level]),
    );
    this.diagrams = new Diagrams(
      this.order.map(
        (variable) => this.game.variables[variable]?.values.length ?? 0,
      ),
      budget,
    );
    this.reroll = this.order.reduceRight(
      (below, variable, level) =>
        rolls.includes(variable)
          ? this.diagrams.assignment(level, [0, 1], below)
          : below,
      full,
    );
    this.atRest = this.setOf(new Map([[pause, new Set([0])]]));
  }

  /** `free` are facts that may come about at any time, besides the moves. */
  reachableFrom(state: State, free: readonly Fact[] = []): Diagram {
    const { diagrams } = this;
    const start = this.setOf(
      new Map(
        this.order.map((variable) => [
          variable,
          new Set([state[variable] ?? 0]),
        ]),
      ),
    );
    const changes = [
      ...this.allChanges("may"),
      this.assignmentOf({ writes: free }),
    ];
    return new Saturation(diagrams, changes).close(
      diagrams.image(start, this.reroll),
      full,
    );
  }

  /** The states of `within` from which a move makes a goal of one variable true. */
  brinkOf(goal: Goal, within: Diagram, mood: Mood): Diagram {
    const { diagrams } = this;
    const memo = new Map<Node, Diagram>();
    const stateBefore = (change: Change): Diagram => {
      if (
        change.writes.some(({ variable, value }) =>
          goal.get(variable)?.has(value),
        )
      ) {
        return full;
      }
      const rest = this.fold(change.next, mood, memo, empty, stateBefore);
      return diagrams.image(rest, diagrams.invert(this.assignmentOf(change)));
    };
    return this.programs().reduce((brink, program) => {
      const states = diagrams.image(
        this.fold(program, mood, memo, empty, stateBefore),
        this.reroll,
      );
      return diagrams.union(brink, diagrams.intersect(within, states));
    }, empty);
  }

  /** The states of `within` from which such a goal can be reached. */
  leadingTo(goal: Goal, within: Diagram, mood: Mood): Diagram {
    const { diagrams } = this;
    const changes = this.allChanges(mood).map((forwards) =>
      diagrams.invert(forwards),
    );
    return new Saturation(diagrams, changes).close(
      this.brinkOf(goal, within, mood),
      within,
    );
  }

  /** For each move of `seen`, the states from which it may lead into a set. */
  before(set: Diagram): Diagram[] {
    const { diagrams, game } = this;
    const backwards = (program: Node): Diagram =>
      diagrams.invert(this.changesOf(program, "may"));
    const bound = new Saturation(
      diagrams,
      game.resumptions.map(backwards),
    ).close(set, full);
    return game.moves.map(({ program }) =>
      diagrams.image(bound, backwards(program)),
    );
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

  shows(variable: number): boolean {
    return this.levels.has(variable);
  }

  has(set: Diagram, state: State): boolean {
    return this.overlaps(set, (variable) => [state[variable] ?? 0]);
  }

  /** Whether a set has a state at rest in which each variable has one of the given values, where any are given. */
  overlaps(
    set: Diagram,
    valuesOf: (variable: number) => readonly number[] | undefined,
  ): boolean {
    const barren = new Set([empty]);
    const leadsOn = (node: Diagram): boolean => {
      if (node === full || barren.has(node)) {
        return node === full;
      }
      barren.add(node);
      const size = this.diagrams.sizeOf(node.level);
      const values =
        node.level === this.order.length - 1
          ? [0]
          : valuesOf(this.order[node.level] ?? 0);
      return node.labels.some(
        (label, index) =>
          (!values || values.includes(label % size)) &&
          leadsOn(node.children[index] ?? empty),
      );
    };
    return leadsOn(set);
  }

  /** For each variable that a set depends on, the values that it has in the states at rest in which a fact holds. */
  valuesIn(set: Diagram, { variable, value }: Fact): Map<number, Set<number>> {
    const { diagrams, order } = this;
    const found = new Map<number, Set<number>>();
    const allows = (level: number, one: number): boolean =>
      order[level] === variable
        ? one === value
        : level < order.length - 1 || one === 0;
    const alive = order.map(() => new Map<Diagram, boolean>());
    const visit = (node: Diagram, level: number): boolean => {
      let isAlive =
        node === empty
          ? false
          : (alive[level]?.get(node) ?? (level === order.length || undefined));
      if (isAlive === undefined) {
        const values = diagrams
          .byValue(node, level)
          .flatMap((child, one) =>
            allows(level, one) && visit(child, level + 1) ? one : [],
          );
        const all = found.get(order[level] ?? 0) ?? new Set<number>();
        found.set(order[level] ?? 0, all);
        values.forEach((one) => all.add(one));
        alive[level]?.set(node, (isAlive = values.length > 0));
      }
      return isAlive;
    };
    return this.shows(variable) && visit(set, 0) ? found : new Map();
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
    goal.delete(this.seen.variables.length);
    return goal;
  }

  private changesOf(program: Node, mood: Mood): Diagram {
    const { diagrams, reroll } = this;
    const memo = this.changes[mood];
    const compose = (change: Change): Diagram =>
      diagrams.compose(
        this.assignmentOf(change),
        this.fold(change.next, mood, memo, full, compose),
      );
    const changes = this.fold(program, mood, memo, full, compose);
    return diagrams.compose(reroll, diagrams.compose(changes, reroll));
  }

  private programs(): Node[] {
    return [
      ...this.game.moves.map(({ program }) => program),
      ...this.game.resumptions,
    ];
  }

  /** Those of every move, less what waiting does too. */
  private allChanges(mood: Mood): Diagram[] {
    const wait = waitingIn(this.game);
    const idle = wait ? this.changesOf(wait.program, mood) : empty;
    return [
      idle,
      ...this.programs().map((program) =>
        this.diagrams.subtract(this.changesOf(program, mood), idle),
      ),
    ];
  }

  /** Empty for a change that ends the game. */
  private assignmentOf({ writes }: Pick<Change, "writes">): Diagram {
    if (writes[0]?.variable === endingVariable) {
      return empty;
    }
    return writes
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

  /** The diagram of a program, given those of its changes and of its end. */
  private fold(
    node: Node,
    mood: Mood,
    memo: Map<Node, Diagram>,
    atEnd: Diagram,
    ofChange: (change: Change) => Diagram,
  ): Diagram {
    const { diagrams } = this;
    if (node.kind !== "test" && node.kind !== "change") {
      return node.kind === "done" ? atEnd : empty;
    }
    let result = memo.get(node);
    if (result) {
      return result;
    }
    const of = (child: Node): Diagram =>
      this.fold(child, mood, memo, atEnd, ofChange);
    const level =
      node.kind === "test" ? this.levels.get(node.variable) : undefined;
    if (node.kind === "change") {
      result = ofChange(node);
    } else if (level === undefined) {
      const ways = new Set(
        this.prospects[node.variable]?.map((value) => branchOf(node, value)),
      );
      result = [...ways]
        .map(of)
        .reduce((one, other) =>
          mood === "must"
            ? diagrams.intersect(one, other)
            : diagrams.union(one, other),
        );
    } else {
      const values = this.game.variables[node.variable]?.values ?? [];
      result = [...new Set(childrenOf(node))].reduce((all, child) => {
        const rest = of(child);
        const guard = values.map((_, value) =>
          rest !== empty && branchOf(node, value) === child ? full : empty,
        );
        return diagrams.union(
          all,
          diagrams.compose(diagrams.setOf(level, guard), rest),
        );
      }, empty);
    }
    memo.set(node, result);
    return result;
  }
}
