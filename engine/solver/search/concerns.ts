import type { Model } from "../model/model.ts";
import {
  childrenOf,
  nodesUnder,
  variablesOf,
  type Node,
} from "../model/program.ts";

/** For each variable, the nodes from which a test or a change of it can be reached. */
export class Concerns {
  private readonly parents = new Map<Node, Set<Node>>();
  private readonly mentions: Node[][];
  private readonly entries = new Map<string, readonly Node[]>();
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

  /** Where an action first tests one of some variables, or changes anything. These are far fewer than its cases. */
  entriesOf(
    program: Node,
    variables: ReadonlyMap<number, unknown>,
  ): readonly Node[] {
    const key = [program.id, ...variables.keys()].join();
    let entries = this.entries.get(key);
    if (!entries) {
      const isPassed = (node: Node): boolean =>
        node.kind === "test" && !variables.has(node.variable);
      const nodes = new Set([program]);
      for (const node of nodes) {
        (isPassed(node) ? childrenOf(node) : []).forEach((child) =>
          nodes.add(child),
        );
      }
      this.entries.set(
        key,
        (entries = [...nodes].filter((node) => !isPassed(node))),
      );
    }
    return entries;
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
