import { isMap, isScalar, isSeq, type Pair } from "yaml";
import type { Shape } from "./definitions.ts";

/** Explains a mapping whose own keys stand one level too deep: under the file's name, or under each id. */
export function misplacedKeys(
  pairs: ReadonlyMap<string, Pair>,
  { properties = {} }: Shape,
): string | undefined {
  const [name = ""] = pairs.keys();
  const { key, value } = pairs.get(name) ?? {};
  if (isScalar(value)) {
    return undefined;
  }
  const isOwn = (key: unknown): boolean =>
    isScalar(key) && Object.hasOwn(properties, key.source ?? "");
  const holdsOwnKeys = (node: unknown): boolean =>
    isMap(node) &&
    node.items.filter(({ key }) => isOwn(key)).length * 2 > node.items.length;
  if (pairs.size === 1 && !isOwn(key) && isSeq(value)) {
    return holdsOwnKeys(value.items[0])
      ? `The list needs no heading. Remove "${name}:", and begin with the first "- ".`
      : undefined;
  }
  const all = [...pairs.values()];
  if (
    all.every((pair) => isOwn(pair.key)) ||
    !all.every((pair) => holdsOwnKeys(pair.value))
  ) {
    return undefined;
  }
  const hasId =
    isMap(value) && value.has("id") ? false : Object.hasOwn(properties, "id");
  return hasId
    ? `Entries stand in a list, not under their ids. Write "- id: ${name}" in place of "${name}:", and so for each.`
    : `These keys need no heading. Remove "${name}:", and move what is under it to the left.`;
}
