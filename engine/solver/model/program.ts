import { addToGroup } from "../../rules/groups.ts";

/**
 * What a command does in every state, as the solver has learnt it from the
 * engine: a graph without cycles that tests and changes numbered variables.
 */
export type Node = Test | Change | Stop;

export interface Test {
  readonly kind: "test";
  readonly id: number;
  readonly variable: number;
  readonly cases: ReadonlyMap<number, Node>;
  readonly otherwise: Node;
}

export interface Fact {
  readonly variable: number;
  readonly value: number;
}

export interface Change {
  readonly kind: "change";
  readonly id: number;
  readonly writes: readonly Fact[];
  readonly next: Node;
}

export interface Stop {
  readonly kind: "done" | "refused";
  readonly id: number;
}

export const done: Stop = { kind: "done", id: 0 };
/** The command cannot be given, or is of no consequence. */
export const refused: Stop = { kind: "refused", id: 1 };

export function branchOf(test: Test, value: number): Node {
  return test.cases.get(value) ?? test.otherwise;
}

export function childrenOf(node: Node): Node[] {
  if (node.kind === "test") {
    return [...node.cases.values(), node.otherwise];
  }
  return node.kind === "change" ? [node.next] : [];
}

export function nodesUnder(roots: readonly Node[]): Set<Node> {
  const nodes = new Set(roots);
  for (const node of nodes) {
    for (const child of childrenOf(node)) {
      nodes.add(child);
    }
  }
  return nodes;
}

/** The nodes of a command's own action: as far as the first change, before any rule follows. */
export function firstNodesOf(program: Node): Set<Node> {
  const nodes = new Set([program]);
  for (const node of nodes) {
    for (const child of node.kind === "test" ? childrenOf(node) : []) {
      nodes.add(child);
    }
  }
  return nodes;
}

export function firstTestsOf(program: Node): number[] {
  return [...firstNodesOf(program)].flatMap((node) =>
    node.kind === "test" ? node.variable : [],
  );
}

export function variablesOf(node: Node): number[] {
  if (node.kind === "test") {
    return [node.variable];
  }
  return node.kind === "change"
    ? node.writes.map(({ variable }) => variable)
    : [];
}

function mix(first: number, second: number, third: number): number {
  const bits = Math.imul(first * 8191 + second + 1, 0x9e3779b1) ^ third;
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >> 8;
}

/** Makes nodes so that programs that do the same are one object, and a test that decides nothing is left out. */
export class Builder {
  private size = 2;
  private readonly known = new Map<number, (Test | Change)[]>();

  /** Without `otherwise`, other values cannot come here, and any branch will do for them. It may keep `branches`. */
  test(
    variable: number,
    branches: ReadonlyMap<number, Node>,
    otherwise = commonest([...branches.values()]),
  ): Node {
    let hash = mix(variable, -1, otherwise.id);
    let size = 0;
    branches.forEach((child, value) => {
      if (child !== otherwise) {
        size++;
        hash ^= mix(variable, value, child.id);
      }
    });
    if (size === 0) {
      return otherwise;
    }
    const isSame = (other: Test | Change): boolean =>
      other.kind === "test" &&
      other.variable === variable &&
      other.otherwise === otherwise &&
      other.cases.size === size &&
      isPartOf(other.cases, branches);
    return (
      this.known.get(hash)?.find(isSame) ??
      this.keep(hash, {
        kind: "test",
        id: this.size,
        variable,
        cases:
          size === branches.size
            ? branches
            : new Map([...branches].filter(([, child]) => child !== otherwise)),
        otherwise,
      })
    );
  }

  /** A test like another, with each of its branches converted. `convert` is given no value for `otherwise`. */
  retest(
    { cases, otherwise }: Test,
    variable: number,
    convert: (child: Node, value?: number) => Node,
  ): Node {
    const branches = new Map<number, Node>();
    cases.forEach((child, value) => branches.set(value, convert(child, value)));
    return this.test(variable, branches, convert(otherwise));
  }

  /** The writes come in the order of their variables. */
  change(writes: readonly Fact[], next: Node): Node {
    if (writes.length === 0 || next === refused) {
      return next;
    }
    const hash = writes.reduce(
      (mixed, { variable, value }) => mix(variable, value, mixed),
      next.id,
    );
    const isSame = (other: Test | Change): boolean =>
      other.kind === "change" &&
      other.next === next &&
      other.writes.length === writes.length &&
      other.writes.every(
        ({ variable, value }, index) =>
          writes[index]?.variable === variable && writes[index].value === value,
      );
    return (
      this.known.get(hash)?.find(isSame) ??
      this.keep(hash, { kind: "change", id: this.size, writes, next })
    );
  }

  private keep(hash: number, fresh: Test | Change): Node {
    this.size++;
    addToGroup(this.known, hash, fresh);
    return fresh;
  }
}

function isPartOf(some: Test["cases"], all: Test["cases"]): boolean {
  for (const value of some.keys()) {
    if (all.get(value) !== some.get(value)) {
      return false;
    }
  }
  return true;
}

/** The node that most values lead to, where each entry stands for so many. */
export function commonest(
  nodes: readonly Node[],
  valuesAt: (index: number) => number = () => 1,
): Node {
  const counts = new Map<Node, number>();
  let best: Node = refused;
  nodes.forEach((child, index) => {
    const count = (counts.get(child) ?? 0) + valuesAt(index);
    counts.set(child, count);
    const lead = count - (counts.get(best) ?? 0);
    if (lead > 0 || (lead === 0 && child.id < best.id)) {
      best = child;
    }
  });
  return best;
}
