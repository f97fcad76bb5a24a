import type { Heading } from "../compass.ts";

/** Offsets within five cells, nearest first. */
const nearby = Array.from({ length: 11 * 11 }, (_, index) =>
  spiral(index),
).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** Cells tested near the wanted one, for each cell of a shape and at the least. */
const testsPerCell = 8;
const testsAtLeast = 600;

/** The cells taken on one floor. */
export class Floor {
  readonly #rows = new Map<number, Set<number>>();
  #centre: Heading | null = null;
  /** How far the spiral round the centre has been searched. It never goes back. */
  #searched = 0;

  /** Takes the cells of a shape, near `wanted` and not back against `heading`, and gives its origin. */
  claim(shape: readonly Heading[], wanted: Heading, heading: Heading): Heading {
    this.#centre ??= wanted;
    const origin =
      this.#findNear(shape, wanted, heading) ??
      this.#findOutside(shape, this.#centre);
    for (const cell of shape) {
      const y = origin.y + cell.y;
      const row = this.#rows.get(y) ?? new Set();
      this.#rows.set(y, row.add(origin.x + cell.x));
    }
    return origin;
  }

  #findNear(
    shape: readonly Heading[],
    wanted: Heading,
    heading: Heading,
  ): Heading | null {
    let tests = testsAtLeast + shape.length * testsPerCell;
    for (const { x, y } of nearby) {
      if (x * heading.x < 0 || y * heading.y < 0) continue;
      const clash = this.#firstClash(shape, wanted.x + x, wanted.y + y);
      if (clash < 0) return { x: wanted.x + x, y: wanted.y + y };
      tests -= clash + 1;
      if (tests <= 0) break;
    }
    return null;
  }

  #findOutside(shape: readonly Heading[], centre: Heading): Heading {
    for (;;) {
      const { x, y } = spiral(this.#searched);
      const clash = this.#firstClash(shape, centre.x + x, centre.y + y);
      if (clash < 0) return { x: centre.x + x, y: centre.y + y };
      // Skipping as many cells as were tested keeps the whole search linear.
      this.#searched += clash + 1;
    }
  }

  #firstClash(shape: readonly Heading[], x: number, y: number): number {
    return shape.findIndex((cell) =>
      this.#rows.get(y + cell.y)?.has(x + cell.x),
    );
  }
}

/** The cell at an index along a square spiral out from the origin. */
function spiral(index: number): Heading {
  const ring = Math.ceil((Math.sqrt(index + 1) - 1) / 2);
  if (ring === 0) return { x: 0, y: 0 };
  const along = index - (2 * ring - 1) ** 2;
  const step = (along % (2 * ring)) - ring + 1;
  switch (Math.floor(along / (2 * ring))) {
    case 0:
      return { x: ring, y: step };
    case 1:
      return { x: 0 - step, y: ring };
    case 2:
      return { x: -ring, y: 0 - step };
    default:
      return { x: step, y: -ring };
  }
}
