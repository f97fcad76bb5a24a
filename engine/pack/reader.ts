import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { limits } from "../rules/limits.ts";
import { allows, resolveShape, type Shape } from "./definitions.ts";
import type { Findings } from "./findings.ts";
import {
  scalarValue,
  swallowedValue,
  unquotedProseProblem,
} from "./scalars.ts";
import type { SourceText, Spot } from "./source-text.ts";
import { tooDeep, type Tree } from "./syntax.ts";
import { unknownKey } from "./unknown-keys.ts";

/** Stops the reading of a file that is past a limit. */
export class PastLimit extends Error {
  constructor(
    readonly spot: Spot,
    message: string,
  ) {
    super(message);
  }
}

function isEmpty(node: unknown): boolean {
  return !isNode(node) || (isScalar(node) && node.value === null);
}

/**
 * Turns YAML into values in their full form, led by their schema. It spells
 * out short forms, notes every id, and reports keys that do not belong. Values
 * of the wrong type pass through, for Ajv to report.
 */
export class Reader {
  private depth = 0;

  private entry: Node;

  constructor(
    private readonly source: SourceText,
    private readonly tree: Tree,
    private readonly findings: Findings,
  ) {
    this.entry = tree.root;
  }

  readRoot(shape: Shape): unknown {
    return this.read(this.tree.root, shape, "");
  }

  private spot(node: Node): Spot {
    return {
      source: this.source,
      offset: this.tree.base + (node.range?.[0] ?? 0),
    };
  }

  private read(given: Node, written: Shape, key: string): unknown {
    const node = this.resolve(given);

    const shape = resolveShape(written);
    const standsAlone =
      isScalar(node) && (allows(shape, "string") || allows(shape, "boolean"));
    if (shape.items && !standsAlone) {
      return this.readList(node, shape.items, key);
    }
    if (isScalar(node)) {
      const full =
        shape.shorthand === undefined
          ? undefined
          : shape.properties?.[shape.shorthand];
      return full && shape.shorthand !== undefined
        ? this.finish(
            { [shape.shorthand]: this.read(node, full, key) },
            node,
            shape,
          )
        : this.readScalar(node, shape, key);
    }
    if (isMap(node) && allows(shape, "object")) {
      return this.deeper(node, () => this.readMapping(node, shape));
    }
    return isSeq(node) ? [] : {};
  }

  private readList(node: Node, items: Shape, key: string): unknown[] {
    const isRoot = node === this.tree.root;
    const readItem = (item: unknown): unknown => {
      if (isRoot && isNode(item)) {
        this.entry = item;
      }
      return isNode(item) && !isEmpty(item)
        ? this.read(item, items, key)
        : null;
    };
    const list = isSeq(node)
      ? this.deeper(node, () => node.items.map(readItem))
      : [readItem(node)];
    this.findings.origins.set(list, {
      source: this.source,
      base: this.tree.base,
      node,
    });
    return list;
  }

  private readScalar(node: Scalar, shape: Shape, key: string): unknown {
    const value = scalarValue(node, shape);
    if (typeof value !== "string") {
      return value;
    }
    if (shape.defines ?? shape.refers) {
      const mention = {
        ...this.spot(node),
        id: value,
        shape,
        key,
        entry: this.entry,
      };
      if (shape.defines) {
        this.findings.definitions.push({ ...mention, kind: shape.defines });
      } else {
        this.findings.references.push(mention);
      }
    }
    const problem = shape.prose
      ? unquotedProseProblem(node, this.source.text, this.tree.base)
      : undefined;
    if (problem) {
      this.findings[problem.isCertain ? "error" : "warn"](
        this.spot(node),
        problem.message,
      );
    }
    return value;
  }

  private readMapping(node: YAMLMap, shape: Shape): object {
    const pairs = this.pairsOf(node);
    const entries: [string, unknown][] = [];
    const anyKey =
      typeof shape.additionalProperties === "object"
        ? shape.additionalProperties
        : undefined;
    for (const [written, { key, value }] of pairs) {
      let name: string | undefined = written;
      if (!anyKey && !Object.hasOwn(shape.properties ?? {}, written)) {
        const { message, meant } = unknownKey(
          written,
          isEmpty(value),
          node,
          shape,
        );
        this.findings.error(this.spot(isNode(key) ? key : node), message);
        // Read as the key that was meant, one slip causes no further messages.
        name = meant !== undefined && !pairs.has(meant) ? meant : undefined;
      }
      if (shape.keysRefer && isNode(key)) {
        this.findings.references.push({
          ...this.spot(key),
          id: written.normalize(),
          shape: { refers: [shape.keysRefer] },
          key: written,
          entry: this.entry,
        });
      }
      const swallowed =
        isEmpty(value) && isNode(key)
          ? swallowedValue(key, this.source.text, this.tree.base)
          : undefined;
      if (swallowed !== undefined && name !== undefined && isNode(key)) {
        this.findings.error(
          this.spot(key),
          `YAML takes ${swallowed} for a comment. Put it in double quotes.`,
        );
        entries.push([name, swallowed]);
        continue;
      }
      const inner = anyKey ?? shape.properties?.[name ?? ""];
      if (name !== undefined && inner && isNode(value) && !isEmpty(value)) {
        entries.push([name, this.read(value, inner, name)]);
      } else if (name === written && (shape.choosesBy ?? anyKey)) {
        this.findings.error(
          this.spot(isNode(key) ? key : node),
          `"${name}" needs a value.`,
        );
      }
    }
    if (shape.choosesBy && (pairs.size === 0 || entries.length > 1)) {
      const found =
        entries.map(([name]) => `"${name}"`).join(" and ") || "none";
      this.findings.error(
        this.spot(node),
        `Each ${shape.choosesBy} has one key, and this has ${found}. Give each its own entry in a list.`,
      );
    }
    return this.finish(Object.fromEntries(entries), node, shape);
  }

  private finish(
    mapping: Record<string, unknown>,
    node: Node,
    { site }: Shape,
  ): object {
    if (site !== undefined) {
      const id = isMap(this.entry) ? this.entry.get("id") : undefined;
      const owner = typeof id === "string" ? id : "";
      const earlier = this.findings.sites.get(owner) ?? 0;
      this.findings.sites.set(owner, earlier + 1);
      mapping[site] = `${owner}/${earlier}`;
    }
    this.findings.origins.set(mapping, {
      source: this.source,
      base: this.tree.base,
      node,
    });
    return mapping;
  }

  /** A mapping's own pairs by key, then those that `<<` merges in. */
  private pairsOf(node: YAMLMap): Map<string, Pair> {
    const pairs = new Map<string, Pair>();
    const merged: unknown[] = [];
    for (const pair of node.items) {
      const key = isNode(pair.key) ? this.resolve(pair.key) : pair.key;
      const name = isScalar(key) ? (key.source ?? "") : String(key);
      const earlier = pairs.get(name)?.key;
      if (name === "<<") {
        merged.push(...(isSeq(pair.value) ? pair.value.items : [pair.value]));
      } else if (isNode(earlier) && isNode(pair.key)) {
        const { line } = this.source.place(this.spot(earlier).offset);
        this.findings.error(
          this.spot(pair.key),
          `The key "${name}" is already given on line ${line}. Is a "- " missing before a new entry?`,
        );
      } else {
        pairs.set(name, pair);
      }
    }
    for (const other of merged) {
      this.merge(isNode(other) ? this.resolve(other) : other, node, pairs);
    }
    return pairs;
  }

  private merge(other: unknown, into: YAMLMap, pairs: Map<string, Pair>): void {
    if (isMap(other)) {
      for (const [name, pair] of this.deeper(other, () =>
        this.pairsOf(other),
      )) {
        pairs.set(name, pairs.get(name) ?? pair);
      }
    } else {
      this.findings.error(
        this.spot(into),
        '"<<" merges in a mapping, such as <<: *base.',
      );
    }
  }

  private resolve(node: Node): Node {
    return isAlias(node) ? (this.tree.aliases.get(node) ?? node) : node;
  }

  private deeper<Value>(node: Node, read: () => Value): Value {
    if (++this.depth > limits.nesting) {
      throw new PastLimit(this.spot(node), tooDeep);
    }
    const value = read();
    this.depth--;
    return value;
  }
}
