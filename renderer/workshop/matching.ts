interface Listed {
  readonly id: string;
  readonly name?: string;
}

/** The entries whose id or name holds the filter, in any case. An exact id leads, so that it is never pages away. */
export function matching<Entry extends Listed>(
  entries: readonly Entry[],
  filter: string,
): readonly Entry[] {
  const wanted = filter.trim().toLowerCase();
  if (wanted === "") {
    return entries;
  }
  const isExact = ({ id }: Listed): boolean => id.toLowerCase() === wanted;
  const found = entries.filter(
    ({ id, name }) =>
      id.toLowerCase().includes(wanted) || name?.toLowerCase().includes(wanted),
  );
  return [
    ...found.filter(isExact),
    ...found.filter((entry) => !isExact(entry)),
  ];
}
