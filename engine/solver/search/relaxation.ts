import {
  endingVariable,
  type Goal,
  type Model,
  type Move,
  type State,
} from "../model/model.ts";
import type { Fact } from "../model/program.ts";
import { isScattering } from "../model/roles.ts";
import { none, Wiring } from "./wiring.ts";

/** What a goal would take if nothing were ever lost. */
export interface Sketch {
  /** The facts to bring about, the earliest first. */
  readonly facts: readonly Fact[];
  readonly moves: ReadonlySet<Move>;
}

const unreached = -1;
const given = -2;

/**
 * The game in which a variable keeps every value that it has had. What cannot
 * be reached there cannot be reached at all, and the way to what can is a good guide.
 */
export class Relaxation {
  private readonly wiring: Wiring;
  private readonly keeping: readonly Move[];
  private readonly movesByRoot = new Map<number, Move>();
  /** Facts are numbered in the order of variables and their values. */
  private readonly facts: Fact[] = [];
  private readonly firstFacts: number[] = [];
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
    this.wiring = new Wiring(
      model.moves.map(({ program }) => program),
      this.facts.length,
      ({ variable, value }) => this.numberOf(variable, value),
    );
    for (const move of model.moves) {
      this.movesByRoot.set(move.program.id, move);
    }
    this.keeping = model.moves.filter((move) => !isScattering(move));
    this.parents = new Int32Array(this.size);
    this.reasons = new Int32Array(this.size);
    this.makers = new Int32Array(this.facts.length);
    this.ranks = new Int32Array(this.facts.length);
  }

  /** About how much work one sketch is. */
  get size(): number {
    return this.wiring.nodes.length;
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
    const { nodes, tested, onward, byNode, byFact } = this.wiring;
    const values = (this.values = model.variables.map(
      ({ luck, values: all }, variable) =>
        luck ? [...all.keys()] : [state[variable] ?? 0],
    ));
    const isKnown = new Uint8Array(this.facts.length);
    /** For each fact, the last test that was seen to have a case for it. */
    const covers = new Int32Array(this.facts.length).fill(none);
    const undecided = values.map((): number[] => []);
    const pending: number[] = [];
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
    const reach = (id: number, parent: number, reason: number): void => {
      if (parents[id] === unreached) {
        parents[id] = parent;
        reasons[id] = reason;
        pending.push(id);
      }
    };
    const decide = (id: number, variable: number): void => {
      const { numbers } = byNode;
      const start = byNode.start(id);
      const end = byNode.start(id + 1);
      for (let at = start; at < end; at += 2) {
        covers[numbers[at] ?? 0] = id;
      }
      const first = this.numberOf(variable, 0);
      const other = values[variable]?.find((one) => covers[first + one] !== id);
      if (other === undefined) {
        undecided[variable]?.push(id);
      } else {
        reach(onward[id] ?? none, id, first + other);
      }
      for (let at = start; at < end; at += 2) {
        const fact = numbers[at] ?? 0;
        if (isKnown[fact] === 1) {
          reach(numbers[at + 1] ?? none, id, fact);
        }
      }
    };
    const change = (id: number): void => {
      for (let at = byNode.start(id); at < byNode.start(id + 1); at++) {
        const fact = byNode.numbers[at] ?? 0;
        if (makers[fact] === unreached) {
          makers[fact] = id;
          ranks[fact] = rank++;
          made.push(fact);
        }
      }
      reach(onward[id] ?? none, id, given);
    };
    const establish = (fact: number): void => {
      const { variable = endingVariable, value = 0 } = this.facts[fact] ?? {};
      isKnown[fact] = 1;
      values[variable]?.push(value);
      for (let at = byFact.start(fact); at < byFact.start(fact + 1); at += 2) {
        const test = byFact.numbers[at] ?? none;
        if (parents[test] !== unreached) {
          reach(byFact.numbers[at + 1] ?? none, test, fact);
        }
      }
      for (const id of undecided[variable]?.splice(0) ?? []) {
        const test = nodes[id];
        if (test?.kind === "test" && test.cases.has(value)) {
          undecided[variable]?.push(id);
        } else {
          reach(onward[id] ?? none, id, fact);
        }
      }
    };
    for (const { program } of moves) {
      reach(program.id, given, given);
    }
    while (!enough()) {
      for (const id of pending) {
        const variable = tested[id] ?? none;
        if (variable !== none) {
          decide(id, variable);
        } else if (onward[id] !== none) {
          change(id);
        }
      }
      this.work += pending.length;
      pending.length = 0;
      if (made.length === 0) {
        return false;
      }
      made.forEach(establish);
      made = [];
    }
    return true;
  }
}
