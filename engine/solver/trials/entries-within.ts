/** Every key with its value, at any depth of plain data. */
export function entriesWithin(part: unknown): [key: string, value: unknown][] {
  if (typeof part !== "object" || part === null) {
    return [];
  }
  return Object.entries(part).flatMap(([key, value]: [string, unknown]) => [
    [key, value] satisfies [string, unknown],
    ...entriesWithin(value),
  ]);
}
