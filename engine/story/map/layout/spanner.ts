import { ranks, type Place, type Way } from "./graph.ts";

/** Grows spanning trees breadth first, always along the most trusted way at hand. */
export class Spanner {
  readonly #rankOf: (way: Way) => number | null;
  readonly #reached: boolean[];
  readonly #queues = Object.values(ranks).map(() => ({
    ways: new Array<Way>(),
    next: 0,
  }));

  /** `rankOf` gives null for a way that must not be followed. */
  constructor(placeCount: number, rankOf: (way: Way) => number | null) {
    this.#reached = new Array<boolean>(placeCount).fill(false);
    this.#rankOf = rankOf;
  }

  /** Follows one way into each new place. False if an earlier tree holds the root. */
  span(root: Place, follow: (way: Way) => void): boolean {
    if (this.#reached[root.index]) return false;
    this.#reach(root);
    for (let way = this.#take(); way; way = this.#take()) {
      if (this.#reached[way.to.index]) continue;
      follow(way);
      this.#reach(way.to);
    }
    return true;
  }

  #reach(place: Place): void {
    this.#reached[place.index] = true;
    for (const way of place.ways) {
      if (this.#reached[way.to.index]) continue;
      const rank = this.#rankOf(way);
      if (rank !== null) this.#queues[rank]?.ways.push(way);
    }
  }

  #take(): Way | undefined {
    for (const queue of this.#queues) {
      if (queue.next < queue.ways.length) return queue.ways[queue.next++];
    }
    return undefined;
  }
}
