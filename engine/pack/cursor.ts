import { isAlias, isNode, type Node } from "yaml";
import { limits } from "../rules/limits.ts";
import type { Place } from "./diagnostic.ts";
import type { Findings } from "./findings.ts";
import { placeOf, type SourceText, type Spot } from "./source-text.ts";
import { tooDeep, type Tree } from "./syntax.ts";

/** Stops the reading of a file that is past a limit. */
export class PastLimit extends Error {
  constructor(
    readonly spot: Spot,
    message: string,
  ) {
    super(message);
  }
}

/** Where the reading of one document stands, and what it has had to pass over. */
export class Cursor {
  /** The entry of the file's list that is being read, or the whole document. */
  entry: Node;
  /** The entries of which some part was skipped. */
  readonly damaged = new Set<unknown>();
  private depth = 0;

  constructor(
    readonly source: SourceText,
    readonly tree: Tree,
    readonly findings: Findings,
  ) {
    this.entry = tree.root;
  }

  spot(node: unknown): Spot {
    const { range } = isNode(node) ? node : this.entry;
    return { source: this.source, offset: this.tree.base + (range?.[0] ?? 0) };
  }

  placeOf(node: unknown): Place {
    return placeOf(this.spot(node));
  }

  error(node: unknown, message: string): void {
    this.findings.error(this.spot(node), message);
  }

  /** Leaves nodes unread, so that no check complains of lacking what they hold. */
  skip(...nodes: unknown[]): void {
    const { base } = this.tree;
    for (const node of nodes.filter(isNode)) {
      const [start = 0, end = 0] = this.resolve(node).range ?? [];
      this.findings.unread.add(
        this.source.text.slice(base + start, base + end),
      );
    }
    this.damaged.add(this.entry);
  }

  resolve(node: Node): Node {
    return isAlias(node) ? (this.tree.aliases.get(node) ?? node) : node;
  }

  deeper<Value>(node: Node, read: () => Value): Value {
    if (++this.depth > limits.nesting) {
      throw new PastLimit(this.spot(node), tooDeep);
    }
    const value = read();
    this.depth--;
    return value;
  }
}
