import type { Node, Scalar } from "yaml";
import { allows, type Shape } from "./definitions.ts";
import type { Slip } from "./typing-slips.ts";

const truths = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

/** The value as it was meant: `yes` where a switch is expected, `007` where a text is. */
export function scalarValue(
  { value, source = "" }: Scalar,
  shape: Shape,
): unknown {
  const truth = allows(shape, "boolean")
    ? truths.get(source.toLowerCase())
    : undefined;
  if (truth !== undefined) {
    return truth;
  }
  if (allows(shape, "string") || shape.enum) {
    return shape.prose ? source : source.normalize();
  }
  const isNumber =
    (allows(shape, "integer") || allows(shape, "number")) &&
    /^[-+]?\d+(\.\d+)?$/u.test(source);
  return isNumber ? Number(source) : value;
}

/** YAML ends an unquoted text at ` #`. With a space after it, the rest may well be a real comment. */
export function unquotedProseProblem(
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
