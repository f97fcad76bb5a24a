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
