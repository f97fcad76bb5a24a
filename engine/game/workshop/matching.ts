/** What an entry of a list is found by. */
export interface Labels<Entry> {
  readonly id: (entry: Entry) => string;
  readonly name: (entry: Entry) => string;
}

/** The entries whose id or name holds the filter, in any case. An exact id leads, so that it is never pages away. */
export function matching<Entry>(
  entries: readonly Entry[],
  filter: string,
  { id, name }: Labels<Entry>,
): readonly Entry[] {
  const wanted = filter.trim().toLowerCase();
  if (wanted === "") {
    return entries;
  }
  const isExact = (entry: Entry): boolean => id(entry).toLowerCase() === wanted;
  const found = entries.filter(
    (entry) =>
      id(entry).toLowerCase().includes(wanted) ||
      name(entry).toLowerCase().includes(wanted),
  );
  return [
    ...found.filter(isExact),
    ...found.filter((entry) => !isExact(entry)),
  ];
}
