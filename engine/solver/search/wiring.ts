import { nodesUnder, type Fact, type Node } from "../model/program.ts";

/** A list of numbers for each numbered key, all side by side. */
export class Lists {
  readonly numbers: Int32Array;
  private readonly starts: Int32Array;

  constructor(lists: readonly (readonly number[] | undefined)[]) {
    this.starts = new Int32Array(lists.length + 1);
    for (let key = 0; key < lists.length; key++) {
      this.starts[key + 1] = this.start(key) + (lists[key]?.length ?? 0);
    }
    this.numbers = new Int32Array(this.start(lists.length));
    lists.forEach((list = [], key) => this.numbers.set(list, this.start(key)));
  }

  /** Its list ends where the next key's starts. */
  start(key: number): number {
    return this.starts[key] ?? 0;
  }
}

export const none = -1;

/** Programs as rows of numbers, by the ids of their nodes. A sketch passes most nodes, and as objects they lie all over the memory. */
export class Wiring {
  readonly nodes: Node[] = [];
  /** The variable that a node tests, or `none`. */
  readonly tested: Int32Array;
  /** What follows a change, or a test's `otherwise`, or `none`. */
  readonly onward: Int32Array;
  /** For a test, the fact and the child of each case. For a change, the facts that it writes. */
  readonly byNode: Lists;
  /** The test and the child of each case that the fact decides. */
  readonly byFact: Lists;

  constructor(
    programs: readonly Node[],
    factCount: number,
    numberOf: (fact: Fact) => number,
  ) {
    const nodes = nodesUnder(programs);
    nodes.forEach((node) => (this.nodes[node.id] = node));
    this.tested = new Int32Array(this.nodes.length).fill(none);
    this.onward = this.tested.slice();
    const byNode = this.nodes.map((): number[] => []);
    const byFact = Array.from({ length: factCount }, (): number[] => []);
    for (const node of nodes) {
      const { id } = node;
      if (node.kind === "test") {
        const { variable } = node;
        this.tested[id] = variable;
        this.onward[id] = node.otherwise.id;
        node.cases.forEach((child, value) => {
          const fact = numberOf({ variable, value });
          byNode[id]?.push(fact, child.id);
          byFact[fact]?.push(id, child.id);
        });
      } else if (node.kind === "change") {
        this.onward[id] = node.next.id;
        byNode[id] = node.writes.map(numberOf);
      }
    }
    this.byNode = new Lists(byNode);
    this.byFact = new Lists(byFact);
  }
}
