import type { Diagnostic } from "../../engine/pack/diagnostic.ts";

/** Such as "1 error, 2 warnings". */
export function countProblems(problems: readonly Diagnostic[]): string {
  const counts = ["error", "warning"].flatMap((noun) => {
    const { length } = problems.filter(({ severity }) => severity === noun);
    return length === 0 ? [] : [`${length} ${noun}${length === 1 ? "" : "s"}`];
  });
  return counts.join(", ") || "No problems";
}

export function hasError(problems: readonly Diagnostic[]): boolean {
  return problems.some(({ severity }) => severity === "error");
}
