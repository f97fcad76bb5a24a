import { getSystemErrorMap } from "node:util";

export function isMissing(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "ENOENT";
}

/** The cause in a few words, such as "no space left on device". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) {
    return String(error);
  }
  const known =
    "errno" in error && typeof error.errno === "number"
      ? getSystemErrorMap().get(error.errno)
      : undefined;
  return known?.[1] ?? error.message;
}
