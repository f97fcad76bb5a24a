import { endingVariable } from "../model/model.ts";
import { done, type Fact, type Node } from "../model/program.ts";
import { unchanged, type Changes, type Filter } from "./cases.ts";
import type { Gap } from "./claims.ts";
import { anyValue, type Comparison } from "./comparison.ts";

/** By a program and the part of a gap that concerns it: the gaps that the plainest answers leave, or null if those will not do. */
export type Sequels = Map<string, readonly Gap[] | null>;

/** Checks the claim that, across a gap, we have an answer to each of their moves that leaves us as well off. */
export class Bridge implements Filter {
  /** Our side of the gap. */
  readonly variables: Changes;
  private readonly theirSide: readonly Fact[];
  private readonly concerned: readonly ReadonlySet<Node>[];

  constructor(
    private readonly comparison: Comparison,
    private readonly sequels: Sequels,
    private readonly gap: Gap,
  ) {
    this.variables = new Map(
      gap.map(([variable, , value]) => [variable, value]),
    );
    this.theirSide = gap.flatMap(([variable, value]) =>
      value === anyValue ? [] : { variable, value },
    );
    this.concerned = gap.map(([variable]) => comparison.concerns.of(variable));
  }

  holds(): boolean {
    const { comparison } = this;
    const leant = new Set<string>();
    return comparison.model.moves.every(
      ({ program }) =>
        !this.isConcerned(program) ||
        comparison.claims.attempt(() => this.followsPlainly(program, leant)) ||
        this.everyCase(program, (theirs) => this.hasAnswer(program, theirs)),
    );
  }

  /** A move seldom concerns all of a gap, so what it does to its part is worked out once for many claims. */
  private followsPlainly(program: Node, leant: Set<string>): boolean {
    const { comparison, sequels, gap } = this;
    const part = gap.filter((_, index) => this.concerned[index]?.has(program));
    const rest = gap.filter((one) => !part.includes(one));
    const key = `${program.id} ${part.join()}`;
    if (!sequels.has(key)) {
      sequels.set(
        key,
        new Bridge(comparison, sequels, part).plainSequelsOf(program),
      );
    }
    const gaps = sequels
      .get(key)
      ?.map((left) =>
        [...rest, ...left].sort(([first], [second]) => first - second),
      );
    const holds =
      gaps?.every(
        (left) => leant.has(left.join()) || comparison.mayBeBridged(left),
      ) ?? false;
    for (const left of holds ? (gaps ?? []) : []) {
      leant.add(left.join());
    }
    return holds;
  }

  /** We make the same move where we can, and otherwise none. */
  private plainSequelsOf(program: Node): Gap[] | null {
    const { comparison, variables } = this;
    const gaps = new Map<string, Gap>();
    const isPlain = comparison.concerns
      .entriesOf(program, variables)
      .every((entry) =>
        this.everyCase(entry, (theirs) =>
          comparison.cases.every(entry, variables, (ours = variables) =>
            ours.has(endingVariable) || theirs.has(endingVariable)
              ? comparison.hasWon(ours)
              : comparison.everyGap(theirs, ours, (left) => {
                  const general = comparison.generalise(left);
                  gaps.set(general.join(), general);
                  return true;
                }),
          ),
        ),
      );
    return isPlain ? [...gaps.values()] : null;
  }

  private everyCase(
    program: Node,
    check: (theirs: Changes) => boolean,
  ): boolean {
    const { comparison } = this;
    return comparison.cases.afresh(this.theirSide, () =>
      comparison.cases.every(
        program,
        unchanged,
        (theirs) => !theirs || comparison.hasLost(theirs) || check(theirs),
        this,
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
      [this.variables, unchanged].some((side) =>
        comparison.voids.isRestless(side, [...this.variables.keys()]),
      );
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
}
