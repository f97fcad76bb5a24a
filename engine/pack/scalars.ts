import type { Scalar } from "yaml";
import { allows, type Shape } from "./definitions.ts";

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
