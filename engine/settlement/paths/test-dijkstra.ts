export interface Ground {
  readonly width: number;
  readonly height: number;
  /** False outside the map. */
  readonly isOpen: (tile: number) => boolean;
}

/** The tiles one legal step from an open tile, with each step's length. */
export function stepsFrom(
  { width, isOpen }: Ground,
  tile: number,
): { to: number; length: number }[] {
  const x = tile % width;
  const steps = [];
  for (const across of [-1, 0, 1]) {
    if (x + across < 0 || x + across >= width) continue;
    for (const down of [-width, 0, width]) {
      if (across === 0 && down === 0) continue;
      const to = tile + across + down;
      if (isOpen(to) && isOpen(tile + across) && isOpen(tile + down)) {
        steps.push({ to, length: across && down ? Math.SQRT2 : 1 });
      }
    }
  }
  return steps;
}

/** Dijkstra's algorithm, as a reference that shares nothing with the search. */
export function lengthsFrom(ground: Ground, from: number): number[] {
  const lengths = Array<number>(ground.width * ground.height).fill(Infinity);
  if (!ground.isOpen(from)) return lengths;
  lengths[from] = 0;
  // No step is shorter than 1, so tiles within the same whole length cannot improve each other.
  const buckets: (Set<number> | undefined)[] = [new Set([from])];
  for (const bucket of buckets) {
    for (const tile of bucket ?? []) {
      for (const { to, length } of stepsFrom(ground, tile)) {
        const total = (lengths[tile] ?? Infinity) + length;
        if (total >= (lengths[to] ?? 0)) continue;
        lengths[to] = total;
        (buckets[Math.floor(total)] ??= new Set()).add(to);
      }
    }
  }
  return lengths;
}
