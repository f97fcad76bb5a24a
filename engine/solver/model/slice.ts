import { endingVariable, type Model, type Move } from "./model.ts";
import {
  branchOf,
  Builder,
  childrenOf,
  done,
  nodesUnder,
  refused,
  variablesOf,
  type Node,
  type Test,
} from "./program.ts";

/** Looking and waiting: a command that does no more than one of these adds nothing. */
function isIdle({ command }: Move): boolean {
  return (
    command.kind === "act" &&
    !command.act.actor &&
    !command.act.object &&
    ["wait", "look"].includes(command.act.verb)
  );
}

const written = new WeakMap<Node, bigint>();

function bitsOf(variables: readonly number[]): bigint {
  return variables.reduce((bits, one) => bits | (1n << BigInt(one)), 0n);
}

/** A bit for each variable that a program can change. A game is sliced many times, so it is kept. */
function writtenBy(node: Node): bigint {
  let bits = written.get(node);
  if (bits === undefined) {
    bits = node.kind === "change" ? bitsOf(variablesOf(node)) : 0n;
    for (const child of childrenOf(node)) {
      bits |= writtenBy(child);
    }
    written.set(node, bits);
  }
  return bits;
}

/** Rewrites programs without their changes to the variables that are not kept, and so without the tests that led only to those. */
export class Projection {
  private readonly builder = new Builder();
  private readonly keptBits: bigint;
  private readonly projected = new Map<Node, Node>();
  private readonly pruned = new Map<Node, Map<Node, Node>>();

  constructor(
    private readonly kept: ReadonlySet<number>,
    private readonly renumber = (variable: number): number => variable,
  ) {
    this.keptBits = bitsOf([...kept]);
  }

  /** Whether the program can change a variable that is kept. */
  concerns(program: Node): boolean {
    return (writtenBy(program) & this.keptBits) !== 0n;
  }

  of(node: Node): Node {
    if (node.kind !== "test" && node.kind !== "change") {
      return node;
    }
    let result = this.projected.get(node);
    if (!result) {
      result =
        node.kind === "test"
          ? this.builder.retest(node, this.renumber(node.variable), (child) =>
              this.of(child),
            )
          : this.builder.change(
              node.writes
                .filter(({ variable }) => this.kept.has(variable))
                .map(({ variable, value }) => ({
                  variable: this.renumber(variable),
                  value,
                })),
              this.of(node.next),
            );
      this.projected.set(node, result);
    }
    return result;
  }

  /** Refuses the program wherever it does nothing, or just what `idle` does. */
  without(node: Node, idle: Node): Node {
    if (node === idle || node === done) {
      return refused;
    }
    if (node.kind !== "test") {
      return node;
    }
    const known = this.pruned.get(idle) ?? new Map<Node, Node>();
    this.pruned.set(idle, known);
    let result = known.get(node);
    if (!result) {
      result = this.builder.retest(node, node.variable, (child, value) =>
        this.without(child, alongside(idle, node, value)),
      );
      known.set(node, result);
    }
    return result;
  }
}

/** Where another program stands once a test has gone the way of a value, or of `otherwise`. */
function alongside(other: Node, test: Test, value: number | undefined): Node {
  if (other.kind !== "test" || other.variable !== test.variable) {
    return other;
  }
  if (value !== undefined) {
    return branchOf(other, value);
  }
  const isCovered = [...other.cases.keys()].every((one) => test.cases.has(one));
  return isCovered ? other.otherwise : other;
}

function projectMoves(moves: readonly Move[], projection: Projection): Move[] {
  const idles: Node[] = [done];
  const seen = new Set<Node>([refused]);
  return moves.flatMap((move) => {
    if (!isIdle(move) && !projection.concerns(move.program)) {
      return [];
    }
    const whole = projection.of(move.program);
    const program = idles.reduce(
      (rest, idle) => projection.without(rest, idle),
      whole,
    );
    if (isIdle(move)) {
      idles.push(whole);
    }
    const isNew = !seen.has(program);
    seen.add(program);
    return isNew ? [{ command: move.command, program }] : [];
  });
}

/** The variables that the moves test. */
export function testedBy(moves: readonly Move[]): Set<number> {
  const tested = new Set<number>();
  for (const node of nodesUnder(moves.map(({ program }) => program))) {
    if (node.kind === "test") {
      tested.add(node.variable);
    }
  }
  return tested;
}

/**
 * The game as far as it concerns some variables. The others keep their numbers
 * and become luck, so it allows at least all that the real game does.
 */
export function project(model: Model, kept: ReadonlySet<number>): Model {
  const projection = new Projection(kept);
  return {
    variables: model.variables.map((variable, index) =>
      kept.has(index) || variable.luck
        ? variable
        : { ...variable, luck: { isAfterTurn: false }, isHidden: true },
    ),
    moves: projectMoves(model.moves, projection),
    rechecks: [],
  };
}

/** The game without all that cannot bear on the ending or on the wanted variables. Nothing is lost by it. */
export function slice(model: Model, wanted: readonly number[] = []): Model {
  const kept = new Set([endingVariable, ...wanted]);
  for (let size = 0; size < kept.size;) {
    size = kept.size;
    for (const variable of testedBy(project(model, kept).moves)) {
      kept.add(variable);
    }
  }
  const order = [...kept].sort((first, second) => first - second);
  const numbers = new Map(order.map((variable, index) => [variable, index]));
  const projection = new Projection(kept, (old) => numbers.get(old) ?? -1);
  return {
    obstacle: model.obstacle,
    variables: model.variables.filter((_, index) => kept.has(index)),
    moves: projectMoves(model.moves, projection),
    rechecks: model.rechecks
      .map((program) => projection.of(program))
      .filter(
        (program) =>
          program !== done &&
          [...nodesUnder([program])].every(
            (node) => node.kind !== "test" || node.variable >= 0,
          ),
      ),
  };
}
