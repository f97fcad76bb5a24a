import { endingVariable, type Goal } from "../model/model.ts";
import {
  branchOf,
  childrenOf,
  nodesUnder,
  type Change,
  type Node,
  type Test,
} from "../model/program.ts";
import type { Rolls } from "../model/rolls.ts";
import { empty, full, type Diagram } from "./diagrams.ts";
import type { Levels } from "./levels.ts";

/** How to read programs of which only some variables are in view. */
export interface Lens {
  /** Left out, a test of a hidden variable can go any way. With it, only what all its ways do counts, but for those that end in these wins. */
  readonly sureOf?: Goal;
  /** Variables to treat as hidden, although they have levels. */
  readonly blurred?: ReadonlySet<number>;
  /** Variables whose changes are passed over, where nothing later in the move depends on them. */
  readonly frozen?: ReadonlySet<number>;
}

/** Turns programs into diagrams. Changes that end the game are left out of them. */
export class Reading {
  private readonly changes = new Map<Node, Diagram>();
  private readonly winning = new Map<Node, boolean>();

  /** `prospects` limits the values that a hidden variable can have. */
  constructor(
    private readonly levels: Levels,
    private readonly prospects: readonly (readonly number[])[],
    private readonly rolls: Rolls,
    private readonly lens: Lens,
  ) {}

  changesOf(program: Node): Diagram {
    const changesOf = (node: Node): Diagram =>
      this.fold(node, this.changes, full, (change) =>
        this.levels.diagrams.compose(
          this.writesOf(change),
          changesOf(change.next),
        ),
      );
    return changesOf(this.rolls.testedOnce(program));
  }

  /** Gives the states from which a program makes a goal of one variable true. */
  brinksOf(goal: Goal): (program: Node) => Diagram {
    const { diagrams } = this.levels;
    const memo = new Map<Node, Diagram>();
    const brinkOf = (program: Node): Diagram =>
      this.fold(program, memo, empty, (change) =>
        reaches(change, goal)
          ? full
          : diagrams.image(
              brinkOf(change.next),
              diagrams.invert(this.writesOf(change)),
            ),
      );
    return (program) => brinkOf(this.rolls.testedOnce(program));
  }

  private writesOf({ writes, next }: Change): Diagram {
    const { blurred, frozen } = this.lens;
    const isPassedOver = (variable: number): boolean =>
      frozen?.has(variable) === true &&
      ![...nodesUnder([next])].some(
        (node) => node.kind === "test" && node.variable === variable,
      );
    return writes[0]?.variable === endingVariable
      ? empty
      : this.levels.writing(
          writes.filter(
            ({ variable }) =>
              !blurred?.has(variable) && !isPassedOver(variable),
          ),
        );
  }

  /** The diagram of a program, given those of its end and of its changes. */
  private fold(
    node: Node,
    memo: Map<Node, Diagram>,
    atEnd: Diagram,
    ofChange: (change: Change) => Diagram,
  ): Diagram {
    if (node.kind !== "test" && node.kind !== "change") {
      return node.kind === "done" ? atEnd : empty;
    }
    const result =
      memo.get(node) ??
      (node.kind === "change"
        ? ofChange(node)
        : this.branch(node, (child) =>
            this.fold(child, memo, atEnd, ofChange),
          ));
    memo.set(node, result);
    return result;
  }

  private branch(test: Test, of: (child: Node) => Diagram): Diagram {
    const { diagrams } = this.levels;
    const { sureOf, blurred } = this.lens;
    const faces = this.rolls.facesOf(test.variable);
    if (faces) {
      return faces.reduce(
        (all, face) => diagrams.union(all, of(branchOf(test, face))),
        empty,
      );
    }
    const level = blurred?.has(test.variable)
      ? undefined
      : this.levels.levelOf(test.variable);
    if (level === undefined) {
      const ways = [
        ...new Set(
          this.prospects[test.variable]?.map((value) => branchOf(test, value)),
        ),
      ];
      const open = sureOf
        ? ways.filter((way) => !this.isWin(way, sureOf))
        : ways;
      return (open.length > 0 ? open : ways)
        .map(of)
        .reduce((one, other) =>
          sureOf ? diagrams.intersect(one, other) : diagrams.union(one, other),
        );
    }
    const values = Array.from({ length: diagrams.sizeOf(level) }, (_, value) =>
      branchOf(test, value),
    );
    return [...new Set(values)].reduce((all, child) => {
      const rest = of(child);
      const guard =
        rest === empty
          ? empty
          : diagrams.setOf(
              level,
              values.map((way) => (way === child ? full : empty)),
            );
      return diagrams.union(all, diagrams.compose(guard, rest));
    }, empty);
  }

  private isWin(node: Node, wins: Goal): boolean {
    const children = childrenOf(node);
    const isWin =
      this.winning.get(node) ??
      ((node.kind === "change" && reaches(node, wins)) ||
        (children.length > 0 &&
          children.every((child) => this.isWin(child, wins))));
    this.winning.set(node, isWin);
    return isWin;
  }
}

function reaches({ writes }: Change, goal: Goal): boolean {
  return writes.some(({ variable, value }) => goal.get(variable)?.has(value));
}
