/** Adds to `reached` all that the links lead to from `starts`, and gives those that are new. */
export function flood<Point>(
  starts: Iterable<Point>,
  linksOf: (point: Point) => Iterable<Point>,
  reached = new Set<Point>(),
): Point[] {
  const added: Point[] = [];
  const add = (points: Iterable<Point>): void => {
    for (const point of points) {
      if (!reached.has(point)) {
        reached.add(point);
        added.push(point);
      }
    }
  };
  add(starts);
  for (const point of added) {
    add(linksOf(point));
  }
  return added;
}

/** One point of each part that cannot be reached, with those that a way to it would open too. */
export function cutOff<Point>(
  all: readonly Point[],
  starts: Iterable<Point>,
  linksOf: (point: Point) => readonly Point[],
): { first: Point; beyond: Point[] }[] {
  const reached = new Set(flood(starts, linksOf));
  const lost = all.filter((point) => !reached.has(point));
  const ledTo = new Set(lost.flatMap(linksOf));
  // A part with a way back out is most likely entered by that way.
  const rank = (point: Point): number =>
    ledTo.has(point)
      ? 2 - Number(linksOf(point).some((other) => reached.has(other)))
      : 0;
  return lost
    .map((point) => ({ point, rank: rank(point) }))
    .sort((one, other) => one.rank - other.rank)
    .flatMap(({ point }) => {
      const [first, ...beyond] = flood([point], linksOf, reached);
      return first === undefined ? [] : { first, beyond };
    });
}
