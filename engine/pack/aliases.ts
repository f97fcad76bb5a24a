import { isAlias, isScalar, type Alias, type Node } from "yaml";
import { limits } from "../rules/limits.ts";
import { nodesOf } from "./documents.ts";
import type { Fault } from "./syntax-faults.ts";

/** How many values a node stands for. A long text counts by its length, since every use of it is stored. */
function expandedSize(
  root: Node,
  aliases: ReadonlyMap<Alias, Node>,
  sizes: Map<Node, number>,
): number {
  const sizeOf = (node: Node): number =>
    isAlias(node)
      ? (sizes.get(aliases.get(node) ?? node) ?? 1)
      : 1 + (isScalar(node) ? (node.source?.length ?? 0) >> 6 : 0);
  const size =
    sizes.get(root) ??
    nodesOf(root).reduce((sum, node) => sum + sizeOf(node), 0);
  sizes.set(root, size);
  return size;
}

/** Finds each alias's anchor in one pass. The library searches the document once for each. */
export function resolveAliases(
  root: Node,
  aliases: Map<Alias, Node>,
): Fault | undefined {
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  let expansion = 0;
  for (const node of nodesOf(root)) {
    if (isAlias(node)) {
      const [offset = 0] = node.range ?? [];
      const target = anchors.get(node.source);
      if (!target) {
        return {
          offset,
          message: `YAML takes "*${node.source}" for an alias, and there is no anchor of that name before it. If it is text, put it in double quotes.`,
          anchor: node.source,
        };
      }
      if (
        (target.range?.[0] ?? 0) <= offset &&
        offset < (target.range?.[1] ?? 0)
      ) {
        return {
          offset,
          message: `The anchor "${node.source}" is used inside itself. Remove this alias.`,
        };
      }
      aliases.set(node, target);
      expansion += expandedSize(target, aliases, sizes);
      if (expansion > limits.aliasedValues) {
        const limit = limits.aliasedValues.toLocaleString("en");
        return {
          offset,
          message: `This file's aliases expand to more than ${limit} values, which is the limit.`,
        };
      }
    } else if (node.anchor !== undefined) {
      anchors.set(node.anchor, node);
    }
  }
  return undefined;
}
