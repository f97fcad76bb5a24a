import type { YAMLMap } from "yaml";
import { nearest } from "../rules/likeness.ts";
import { definitions, type Shape } from "./definitions.ts";

/** Why a key does not belong, and the key that it is a slip for. */
export function unknownKey(
  key: string,
  isEmpty: boolean,
  mapping: YAMLMap,
  shape: Shape,
): { message: string; meant?: string } {
  const keys = Object.keys(shape.properties ?? {}).filter(
    (name) => name !== shape.site,
  );
  if (isEmpty && mapping.flow) {
    const colon = /^(\w+):\S/u.exec(key)?.[1];
    if (colon !== undefined) {
      return { message: `A space is missing after "${colon}:".` };
    }
    const cause =
      mapping.items.length > 1
        ? "a comma ends a text inside { }"
        : "a text starts with {";
    return {
      message: `YAML takes "${key}" for a key, because ${cause}. Put the whole text in double quotes.`,
    };
  }
  const noun = shape.choosesBy ?? "key";
  const other = shape.choosesBy === "condition" ? "effect" : "condition";
  if (
    shape.choosesBy &&
    shape.choosesBy !== "node" &&
    Object.hasOwn(definitions[other]?.properties ?? {}, key)
  ) {
    return {
      message: `"${key}" is ${other === "effect" ? "an" : "a"} ${other}, and this is the place for ${noun}s.`,
    };
  }
  const meant = nearest(key, keys);
  if (meant !== undefined) {
    return {
      message: `Unknown ${noun} "${key}". Did you mean "${meant}"?`,
      meant,
    };
  }
  if (shape.shorthand === "text" && /\s|^\p{Lu}/u.test(key)) {
    return {
      message: `YAML takes "${key}" for a key, because a colon follows it. Put the whole text in double quotes.`,
    };
  }
  return {
    message: `Unknown ${noun} "${key}". The ${noun}s here are ${keys.join(", ")}.`,
  };
}
