import {
  endingVariable,
  type Goal,
  type Model,
  type Move,
  type State,
} from "../model/model.ts";
import {
  nodesUnder,
  type Fact,
  type Node,
  type Test,
} from "../model/program.ts";
import { isScattering } from "../model/roles.ts";

/** What a goal would take if nothing were ever lost. */
export interface Sketch {
  /** The facts to bring about, the earliest first. */
  readonly facts: readonly Fact[];
  readonly moves: ReadonlySet<Move>;
}

const unreached = -1;
const given = -2;

interface Edge {
  readonly test: Test;
  readonly child: Node;
}

/**
 * The game in which a variable keeps every value that it has had. What cannot
 * be reached there cannot be reached at all, and the way to what can is a good guide.
 */
export class Relaxation {
  private readonly nodes: Node[] = [];
  private readonly keeping: readonly Move[];
  private readonly movesByRoot = new Map<number, Move>();
  /** Facts are numbered in the order of variables and their values. */
  private readonly facts: Fact[] = [];
  private readonly firstFacts: number[] = [];
  private readonly edgesByFact: Edge[][];
  /** For each node, the node and the fact by which it was first reached. */
  private readonly parents: Int32Array;
  private readonly reasons: Int32Array;
  /** For each fact, the change that first made it, and its place in that order. */
  private readonly makers: Int32Array;
  private readonly ranks: Int32Array;
  private values: number[][] = [];
  /** How much work the last sketch was. */
  work = 0;

  constructor(private readonly model: Model) {
    model.variables.forEach(({ values }, variable) => {
      this.firstFacts.push(this.facts.length);
      for (const value of values.keys()) {
        this.facts.push({ variable, value });
      }
    });
    this.edgesByFact = this.facts.map(() => []);
    for (const node of nodesUnder(model.moves.map(({ program }) => program))) {
      this.nodes[node.id] = node;
      if (node.kind === "test") {
        for (const [value, child] of node.cases) {
          this.edgesByFact[this.numberOf(node.variable, value)]?.push({
            test: node,
            child,
          });
        }
      }
    }
    for (const move of model.moves) {
      this.movesByRoot.set(move.program.id, move);
    }
    this.keeping = model.moves.filter((move) => !isScattering(move));
    this.parents = new Int32Array(this.nodes.length);
    this.reasons = new Int32Array(this.nodes.length);
    this.makers = new Int32Array(this.facts.length);
    this.ranks = new Int32Array(this.facts.length);
  }

  /** About how much work one sketch is. */
  get size(): number {
    return this.nodes.length;
  }

  numberOf(variable: number, value: number): number {
    return (this.firstFacts[variable] ?? 0) + value;
  }

  /** For each variable, every value that it might come to have. */
  prospects(state: State): readonly (readonly number[])[] {
    this.spread(state, this.model.moves, () => false);
    return this.values;
  }

  /** Undefined if the goal cannot be reached. */
  sketch(state: State, goal: Goal, keepsThings = true): Sketch | undefined {
    const earliest = (): (number | undefined)[] =>
      [...goal].map(([variable, wanted]) => {
        const value = this.values[variable]?.find((one) => wanted.has(one));
        return value === undefined ? value : this.numberOf(variable, value);
      });
    const isMet = (): boolean => !earliest().includes(undefined);
    // Without dropping there is far less to go through, and it is seldom needed.
    if (
      ![...(keepsThings ? [this.keeping] : []), this.model.moves].some(
        (moves) => this.spread(state, moves, isMet),
      )
    ) {
      return undefined;
    }
    const needed = new Set(earliest().filter((fact) => fact !== undefined));
    const passed = new Set<number>();
    const moves = new Set<Move>();
    for (const fact of needed) {
      let id = this.makers[fact] ?? given;
      for (; id !== given && !passed.has(id); id = this.parents[id] ?? given) {
        passed.add(id);
        const reason = this.reasons[id] ?? given;
        const move = this.parents[id] === given && this.movesByRoot.get(id);
        if (move) {
          moves.add(move);
        } else if (reason !== given) {
          needed.add(reason);
        }
      }
    }
    const facts = [...needed]
      .filter((fact) => this.makers[fact] !== given)
      .sort(
        (first, second) => (this.ranks[first] ?? 0) - (this.ranks[second] ?? 0),
      )
      .flatMap((fact) => this.facts[fact] ?? []);
    return { facts, moves };
  }

  /** Round by round, runs every program as far as the known facts allow. Returns whether it stopped for having `enough`. */
  private spread(
    state: State,
    moves: readonly Move[],
    enough: () => boolean,
  ): boolean {
    const { model, parents, reasons, makers, ranks } = this;
    const values = (this.values = model.variables.map(
      ({ luck, values: all }, variable) =>
        luck ? [...all.keys()] : [state[variable] ?? 0],
    ));
    const isKnown = new Uint8Array(this.facts.length);
    const undecided = values.map((): Test[] => []);
    const pending: Node[] = [];
    let made: number[] = [];
    let rank = 0;
    this.work = 0;
    parents.fill(unreached);
    makers.fill(unreached);
    values.forEach((known, variable) => {
      for (const value of known) {
        makers[this.numberOf(variable, value)] = given;
        isKnown[this.numberOf(variable, value)] = 1;
      }
    });
    const reach = (node: Node, parent: number, reason: number): void => {
      if (parents[node.id] === unreached) {
        parents[node.id] = parent;
        reasons[node.id] = reason;
        pending.push(node);
      }
    };
    const decide = (test: Test): void => {
      const { id, variable, cases, otherwise } = test;
      const first = this.numberOf(variable, 0);
      const other = values[variable]?.find((value) => !cases.has(value));
      if (other === undefined) {
        undecided[variable]?.push(test);
      } else {
        reach(otherwise, id, first + other);
      }
      for (const value of cases.keys()) {
        if (isKnown[first + value] === 1) {
          reach(cases.get(value) ?? otherwise, id, first + value);
        }
      }
    };
    for (const { program } of moves) {
      reach(program, given, given);
    }
    while (!enough()) {
      for (const node of pending) {
        if (node.kind === "test") {
          decide(node);
        } else if (node.kind === "change") {
          for (const { variable, value } of node.writes) {
            const fact = this.numberOf(variable, value);
            if (makers[fact] === unreached) {
              makers[fact] = node.id;
              ranks[fact] = rank++;
              made.push(fact);
            }
          }
          reach(node.next, node.id, given);
        }
      }
      this.work += pending.length;
      pending.length = 0;
      if (made.length === 0) {
        return false;
      }
      for (const fact of made) {
        const { variable = endingVariable, value = 0 } = this.facts[fact] ?? {};
        isKnown[fact] = 1;
        values[variable]?.push(value);
        for (const { test, child } of this.edgesByFact[fact] ?? []) {
          if (parents[test.id] !== unreached) {
            reach(child, test.id, fact);
          }
        }
        for (const test of undecided[variable]?.splice(0) ?? []) {
          if (test.cases.has(value)) {
            undecided[variable]?.push(test);
          } else {
            reach(test.otherwise, test.id, fact);
          }
        }
      }
      made = [];
    }
    return true;
  }
}
