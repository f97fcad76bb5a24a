import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type YAMLMap,
} from "yaml";
import type { Cursor } from "./cursor.ts";

function nameOf({ key }: Pair, cursor: Cursor): string {
  const node = isNode(key) ? cursor.resolve(key) : key;
  return isScalar(node) ? (node.source ?? "").normalize() : String(node);
}

/** Reports a repeated key. True if it begins an entry whose `- ` was forgotten, so that the rest is that entry's. */
function reportRepeat(
  [repeat, ...rest]: readonly Pair[],
  name: string,
  pairs: ReadonlyMap<string, Pair>,
  cursor: Cursor,
): boolean {
  const { line } = cursor.placeOf(pairs.get(name)?.key);
  const isNewEntry =
    pairs.keys().next().value === name ||
    rest.some((pair) => pairs.has(nameOf(pair, cursor)));
  cursor.error(
    repeat?.key,
    `The key "${name}" is already given on line ${line}. Remove one of the two, or put "- " before the first key of a new entry.`,
  );
  for (const pair of isNewEntry ? [repeat, ...rest] : [repeat]) {
    cursor.skip(pair?.key, pair?.value);
  }
  return isNewEntry;
}

function merge(
  other: unknown,
  into: Node,
  pairs: Map<string, Pair>,
  cursor: Cursor,
): void {
  if (isMap(other)) {
    for (const [name, pair] of cursor.deeper(other, () =>
      pairsOf(other, cursor),
    )) {
      pairs.set(name, pairs.get(name) ?? pair);
    }
  } else {
    cursor.error(into, '"<<" merges in a mapping, such as <<: *base.');
    cursor.skip(other);
  }
}

/** A mapping's own pairs by key, then those that `<<` merges in. */
export function pairsOf(node: YAMLMap, cursor: Cursor): Map<string, Pair> {
  const pairs = new Map<string, Pair>();
  const merged: unknown[] = [];
  let index = -1;
  for (const pair of node.items) {
    index++;
    const name = nameOf(pair, cursor);
    if (name === "<<") {
      merged.push(...(isSeq(pair.value) ? pair.value.items : [pair.value]));
    } else if (!pairs.has(name)) {
      pairs.set(name, pair);
    } else if (reportRepeat(node.items.slice(index), name, pairs, cursor)) {
      break;
    }
  }
  for (const other of merged) {
    merge(isNode(other) ? cursor.resolve(other) : other, node, pairs, cursor);
  }
  return pairs;
}
