import { endingVariable, type Model } from "../model/model.ts";
import {
  childrenOf,
  done,
  nodesUnder,
  variablesOf,
  type Fact,
  type Node,
} from "../model/program.ts";
import { unchanged, type Changes, type Filter } from "./cases.ts";
import type { Gap } from "./claims.ts";
import { anyValue, type Comparison } from "./comparison.ts";

/** For each variable, the nodes from which a test or a change of it can be reached. */
export class Concerns {
  private readonly parents = new Map<Node, Set<Node>>();
  private readonly mentions: Node[][];
  private readonly known = new Map<number, Set<Node>>();

  constructor({ variables, moves, rechecks }: Model) {
    this.mentions = variables.map(() => []);
    for (const node of nodesUnder([
      ...moves.map(({ program }) => program),
      ...rechecks,
    ])) {
      for (const child of childrenOf(node)) {
        this.parents.set(
          child,
          (this.parents.get(child) ?? new Set<Node>()).add(node),
        );
      }
      for (const variable of variablesOf(node)) {
        this.mentions[variable]?.push(node);
      }
    }
  }

  of(variable: number): ReadonlySet<Node> {
    let nodes = this.known.get(variable);
    if (!nodes) {
      nodes = new Set(this.mentions[variable]);
      for (const node of nodes) {
        for (const parent of this.parents.get(node) ?? []) {
          nodes.add(parent);
        }
      }
      this.known.set(variable, nodes);
    }
    return nodes;
  }
}

/** Checks the claim that, across a gap, we have an answer to each of their moves that leaves us as well off. */
export class Bridge implements Filter {
  /** Our side of the gap. */
  readonly variables: Changes;
  private readonly theirSide: readonly Fact[];
  private readonly concerned: readonly ReadonlySet<Node>[];

  constructor(
    private readonly comparison: Comparison,
    concerns: Concerns,
    gap: Gap,
  ) {
    this.variables = new Map(
      gap.map(([variable, , value]) => [variable, value]),
    );
    this.theirSide = gap.flatMap(([variable, value]) =>
      value === anyValue ? [] : { variable, value },
    );
    this.concerned = gap.map(([variable]) => concerns.of(variable));
  }

  holds(): boolean {
    const { comparison } = this;
    const { cases, model } = comparison;
    return cases.afresh(this.theirSide, () =>
      model.moves.every(({ program }) =>
        cases.every(
          program,
          unchanged,
          (theirs) =>
            !theirs ||
            comparison.hasLost(theirs) ||
            this.hasAnswer(program, theirs),
          this,
        ),
      ),
    );
  }

  isConcerned(node: Node): boolean {
    return this.concerned.some((nodes) => nodes.has(node));
  }

  /** We make the same move, or none, or wait. */
  private hasAnswer(program: Node, theirs: Changes): boolean {
    const { comparison } = this;
    const { cases, claims, wait } = comparison;
    const isVoid = (): boolean =>
      [this.variables, unchanged].some((side) => this.isRestless(side));
    const keepsUp = (answer: Node | undefined): boolean =>
      answer !== undefined &&
      claims.attempt(() =>
        cases.every(
          answer,
          this.variables,
          (ours) =>
            (ours !== undefined && comparison.isLevel(theirs, ours)) ||
            (claims.isLastResort && isVoid()),
        ),
      );
    return claims.sparingly(() => [program, done, wait].some(keepsUp));
  }

  /** Whether the rules would not have left a state as it is, so that no game is ever in it. */
  private isRestless(side: Changes): boolean {
    const { cases, model } = this.comparison;
    const differs = ([variable, value]: readonly [number, number]): boolean =>
      variable === endingVariable ||
      (side.get(variable) ?? cases.valueOf(variable) ?? value) !== value;
    return model.rechecks.some(
      (recheck) =>
        this.isConcerned(recheck) &&
        cases.every(recheck, side, (after) => [...(after ?? [])].some(differs)),
    );
  }
}
