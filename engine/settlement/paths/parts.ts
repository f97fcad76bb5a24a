/**
 * Gives all the open cells of each connected part one label, and returns the highest that it might
 * have used. It joins whole stretches of a row, which is many times quicker than a flood.
 */
export function labelParts(
  open: Uint8Array,
  stride: number,
  labels: Int32Array,
): number {
  // By stretch: its first cell, the one after its last, and an earlier stretch of its part or itself.
  const firsts: number[] = [];
  const ends: number[] = [];
  const parents: number[] = [];
  const rootOf = (stretch: number): number => {
    let at = stretch;
    while (parents[at] !== at) {
      const above = parents[parents[at] ?? 0] ?? 0;
      parents[at] = above;
      at = above;
    }
    return at;
  };
  let above = 0;
  for (let first = open.indexOf(1); first !== -1;) {
    const end = open.indexOf(0, first);
    const stretch = parents.length;
    firsts.push(first);
    ends.push(end);
    parents.push(stretch);
    while ((ends[above] ?? 0) <= first - stride) above++;
    for (let other = above; (firsts[other] ?? 0) < end - stride; other++) {
      const theirs = rootOf(other);
      const ours = rootOf(stretch);
      parents[Math.max(theirs, ours)] = Math.min(theirs, ours);
    }
    first = open.indexOf(1, end);
  }
  for (let stretch = 0; stretch < parents.length; stretch++) {
    labels.fill(rootOf(stretch) + 1, firsts[stretch], ends[stretch]);
  }
  return parents.length;
}
