import { fileURLToPath } from "node:url";

/** The built `questhold` command. */
export const command = fileURLToPath(
  new URL("../../dist/questhold.js", import.meta.url),
);

/** With a share of 0.5, the median. */
export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((first, second) => first - second)[
      Math.floor(values.length * share)
    ] ?? NaN
  );
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
