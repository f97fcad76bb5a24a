import type { Condition } from "./fields.ts";
import type { Rules } from "./rules.ts";

/** For an author: why one rule did or did not fire. */
export interface TraceEntry {
  readonly kind: "reaction" | "exit" | "objective" | "trigger" | "ending";
  /** Which rule, in the pack's own ids. */
  readonly subject: string;
  readonly fired: boolean;
  readonly reason: string;
  readonly conditions: readonly {
    readonly text: string;
    readonly holds: boolean;
  }[];
}

/** A value as an author would write it on one line. */
export function written(value: unknown): string {
  if (Array.isArray(value)) {
    return value.length === 1
      ? written(value[0])
      : `[${value.map(written).join(", ")}]`;
  }
  if (typeof value !== "object" || value === null) {
    return String(value);
  }
  const entries = Object.entries(value).filter(
    ([key, inner]) => inner !== undefined && key !== "rule",
  );
  return `{ ${entries.map(([key, inner]) => `${key}: ${written(inner)}`).join(", ")} }`;
}

export function traceConditions(
  rules: Rules,
  conditions: readonly Condition[] = [],
): TraceEntry["conditions"] {
  return conditions.map((condition) => ({
    text: written(condition).slice(2, -2),
    holds: rules.holds([condition]),
  }));
}
