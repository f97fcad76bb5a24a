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

  /** Without `otherwise`, other values cannot come here, and any branch will do for them. */
  test(
    variable: number,
    branches: ReadonlyMap<number, Node>,
    otherwise = commonest(branches),
  ): Node {
    const cases = new Map<number, Node>();
    let hash = mix(variable, -1, otherwise.id);
    for (const [value, child] of branches) {
      if (child !== otherwise) {
        cases.set(value, child);
        hash ^= mix(variable, value, child.id);
      }
    }
    if (cases.size === 0) {
      return otherwise;
    }
    return this.keep(
      hash,
      { kind: "test", id: this.size, variable, cases, otherwise },
      (other) =>
        other.kind === "test" &&
        other.variable === variable &&
        other.otherwise === otherwise &&
        other.cases.size === cases.size &&
        [...cases].every(([value, child]) => other.cases.get(value) === child),
    );
  }

  /** A test like another, with each of its branches converted. `convert` is given no value for `otherwise`. */
  retest(
    { cases, otherwise }: Test,
    variable: number,
    convert: (child: Node, value?: number) => Node,
  ): Node {
    const branches = new Map<number, Node>();
    for (const [value, child] of cases) {
      branches.set(value, convert(child, value));
    }
    return this.test(variable, branches, convert(otherwise));
  }

  /** The writes come in the order of their variables. */
  change(writes: readonly Fact[], next: Node): Node {
    if (writes.length === 0 || next === refused) {
      return next;
    }
    return this.keep(
      writes.reduce(
        (hash, { variable, value }) => mix(variable, value, hash),
        next.id,
      ),
      { kind: "change", id: this.size, writes, next },
      (other) =>
        other.kind === "change" &&
        other.next === next &&
        other.writes.length === writes.length &&
        other.writes.every(
          ({ variable, value }, index) =>
            writes[index]?.variable === variable &&
            writes[index].value === value,
        ),
    );
  }

  private keep(
    hash: number,
    fresh: Test | Change,
    isSame: (other: Test | Change) => boolean,
  ): Node {
    const alike = this.known.get(hash);
    const known = alike?.find(isSame);
    if (known) {
      return known;
    }
    this.size++;
    if (alike) {
      alike.push(fresh);
    } else {
      this.known.set(hash, [fresh]);
    }
    return fresh;
  }
}

function commonest(branches: ReadonlyMap<number, Node>): Node {
  const counts = new Map<Node, number>();
  let best: Node = refused;
  for (const child of branches.values()) {
    const count = (counts.get(child) ?? 0) + 1;
    counts.set(child, count);
    const lead = count - (counts.get(best) ?? 0);
    if (lead > 0 || (lead === 0 && child.id < best.id)) {
      best = child;
    }
  }
  return best;
}
