/** So that a name that is written from right to left does not reorder the words round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function nameList(names: readonly string[]): string {
  return names.map(isolated).join(", ");
}
