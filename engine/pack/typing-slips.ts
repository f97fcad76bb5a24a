import { isScalar, type Node, type Scalar } from "yaml";
import type { Shape } from "./definitions.ts";

export interface Slip {
  readonly node: Node;
  readonly message: string;
  /** Otherwise it may be meant as written, and is only a warning. */
  readonly isCertain: boolean;
}

/** In these, curly quotes round the whole text are somebody's speech. */
const spoken = new Set(["say", "text", "oneOf", "choices", "dialogue"]);

function plainText(node: unknown): string | undefined {
  return isScalar(node) && node.type === "PLAIN" ? node.source : undefined;
}

export function withoutCurlyQuotes(text: string): string {
  return text.replace(/^[“„‘«]([^“”]*)[”“’»]$/u, "$1");
}

/** A word processor turns `"` into `“`, which YAML keeps as part of the value. */
export function curlyQuotes(
  node: Scalar,
  { prose }: Shape,
  key: string,
): Slip | undefined {
  const text = plainText(node) ?? "";
  if (withoutCurlyQuotes(text) === text || (prose && spoken.has(key))) {
    return undefined;
  }
  return {
    node,
    message:
      'Curly quotes are not quotes to YAML, so they become part of the value. Use straight ones (") throughout this file, round any curly ones that are to be shown.',
    isCertain: !prose,
  };
}

function isCutSentence(before: string, after: string): boolean {
  const goesOn =
    /^(\p{Ll}|I\b)/u.test(after) &&
    (/^[\p{Lu}“‘]/u.test(before) || /[.!?…”]$/u.test(after));
  return !/[.!?…”]$/u.test(before) && (goesOn || /[.”]$/u.test(after));
}

/** `[Well, well.]` is two texts. */
export function splitSentence(items: readonly unknown[]): Slip | undefined {
  for (const [index, node] of items.entries()) {
    const before = plainText(node);
    const after = plainText(items[index + 1]);
    if (isScalar(node) && before && after && isCutSentence(before, after)) {
      return {
        node,
        message: `A comma ends a text inside [ ], so "${before}" and "${after}" are two texts. Put each whole text in double quotes.`,
        isCertain: false,
      };
    }
  }
  return undefined;
}

/** `push, pull` is one word. */
export function missingBrackets(
  node: Node,
  { prose }: Shape,
): Slip | undefined {
  const text = plainText(node);
  return text?.includes(",")
    ? {
        node,
        message: `Without brackets this is one entry, commas and all. Write [${text}]${prose ? ", or put it in double quotes" : ""}.`,
        isCertain: !prose,
      }
    : undefined;
}

/** `- text "Hello"` and `- text:"Hello"` would pass for the short form of the mapping. */
export function keyWithoutColon(
  node: Scalar,
  { properties = {} }: Shape,
): Slip | undefined {
  const [, key = ""] =
    /^(\w+)(?::\S| +["{[])/u.exec(plainText(node) ?? "") ?? [];
  return Object.hasOwn(properties, key)
    ? {
        node,
        message: `The key "${key}" needs a colon and a space after it.`,
        isCertain: true,
      }
    : undefined;
}

/** YAML ends an unquoted text at ` #`. With a space after it, the rest may well be a real comment. */
export function cutByComment(
  node: Scalar,
  text: string,
  base: number,
): Slip | undefined {
  const { type, range } = node;
  if (type !== "PLAIN" || !range || text[base + range[1]] === "\n") {
    return undefined;
  }
  const [, gap, comment] =
    /^([ \t]+)(#.*)/u.exec(text.slice(base + range[1], base + range[1] + 60)) ??
    [];
  if (comment === undefined || (gap !== " " && /^#+(\s|$)/u.test(comment))) {
    return undefined;
  }
  return {
    node,
    message: `YAML takes "${comment.trim()}" for a comment, and cuts it from this text. Put the text in double quotes.`,
    isCertain: !/^#+(\s|$)/u.test(comment),
  };
}

/** An unquoted value that begins with `#`, such as a colour or `#1 Mill Lane`, which leaves its key empty. */
export function swallowedValue(
  { range }: Node,
  text: string,
  base: number,
): string | undefined {
  const start = base + (range?.[1] ?? 0);
  return /^: +(#[0-9a-f]{6}(?=\s)|#\d\S*)/iu.exec(
    `${text.slice(start, start + 40)}\n`,
  )?.[1];
}
