import type { ErrorObject } from "ajv";
import { resolveShape, shapeOfKey, type Shape } from "./definitions.ts";
import type { Findings } from "./findings.ts";
import type { Spot } from "./source-text.ts";
import { suggestion } from "./suggestion.ts";

const typeNames: Readonly<Record<string, string>> = {
  string: "a text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping of keys and values",
};

const examples: Readonly<Record<string, string>> = {
  condition: "a condition, such as { flag: power_on }",
  effect: "an effect, such as { setFlag: power_on }",
};

function shown(value: unknown): string {
  if (value === null) {
    return "empty";
  }
  if (typeof value === "object") {
    return Array.isArray(value) ? "a list" : "a mapping";
  }
  return JSON.stringify(value).replace(/^(.{40}).{4,}$/su, '$1…"');
}

function expected({ params }: ErrorObject, { choosesBy }: Shape): string {
  return (
    examples[choosesBy ?? ""] ??
    [params.type]
      .flat()
      .map((type) => typeNames[String(type)] ?? String(type))
      .join(", or ")
  );
}

function shapeAt(root: Shape, path: readonly string[]): Shape {
  return path.reduce(
    (shape, key) => resolveShape(shape.items ?? shapeOfKey(shape, key)),
    root,
  );
}

function describe(
  problem: ErrorObject,
  path: readonly string[],
  value: unknown,
  shape: Shape,
): string {
  const { keyword, params } = problem;
  const key = path.findLast((part) => !/^\d+$/u.test(part));
  const isEntry = path.length > 0 && path.at(-1) !== key;
  const subject =
    key === undefined
      ? isEntry
        ? "Each entry"
        : "This file"
      : isEntry
        ? `Each entry of "${key}"`
        : `"${key}"`;
  switch (keyword) {
    case "required":
      return `The key "${String(params.missingProperty)}" is missing here. Add it, with a value.`;
    case "type":
      return `${subject} must be ${expected(problem, shape)}, but this is ${shown(value)}.`;
    case "enum": {
      const allowed = [params.allowedValues].flat().map(String);
      return `${subject} must be one of ${allowed.join(", ")}, but this is ${shown(value)}.${suggestion(String(value), allowed)}`;
    }
    case "minItems":
    case "maxItems":
      return `${subject} must have at ${keyword === "minItems" ? "least" : "most"} ${String(params.limit)}.`;
    case "pattern":
      return String(params.pattern).startsWith("^#")
        ? `${subject} must be a colour such as "#5a8f3c", but this is ${shown(value)}.`
        : `${shown(value)} cannot be an id: ids are made of letters, digits, _ and -.`;
    case "minLength":
      return `${subject} must not be empty.`;
    case "minimum":
    case "maximum":
      return `${subject} must be at ${keyword === "minimum" ? "least" : "most"} ${String(params.limit)}, but this is ${shown(value)}.`;
    default:
      return `${subject} ${problem.message ?? "is not valid"}.`;
  }
}

export function pathOf({ instancePath }: ErrorObject): string[] {
  return instancePath
    .split("/")
    .slice(1)
    .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Reports what Ajv found, in an author's words and at the place where the value was written. */
export function reportSchemaError(
  problem: ErrorObject,
  root: unknown,
  shape: Shape,
  start: Spot,
  findings: Findings,
): void {
  const path = pathOf(problem);
  let value = root;
  let spot = start;
  for (const key of path) {
    if (typeof value === "object" && value !== null) {
      spot = findings.spotOf(value, key);
      value = Reflect.get(value, key);
    }
  }
  findings.error(spot, describe(problem, path, value, shapeAt(shape, path)));
}
