import { ranks, type Place, type Way } from "./graph.ts";

const reached = -1;

/** Grows spanning trees breadth first, always along the most trusted way at hand. */
export class Spanner {
  readonly #rankOf: (way: Way) => number | null;
  /** For each place, the best rank that is queued for it, or `reached`. */
  readonly #best: Int8Array;
  readonly #queues = Object.values(ranks).map(() => ({
    ways: new Array<Way>(),
    next: 0,
  }));

  /** `rankOf` gives null for a way that must not be followed. */
  constructor(placeCount: number, rankOf: (way: Way) => number | null) {
    this.#best = new Int8Array(placeCount).fill(this.#queues.length);
    this.#rankOf = rankOf;
  }

  /** Follows one way into each new place. False if an earlier tree holds the root. */
  span(root: Place, follow: (way: Way) => void): boolean {
    if (this.#best[root.index] === reached) return false;
    this.#reach(root);
    for (let way = this.#take(); way; way = this.#take()) {
      if (this.#best[way.to.index] === reached) continue;
      follow(way);
      this.#reach(way.to);
    }
    return true;
  }

  #reach(place: Place): void {
    this.#best[place.index] = reached;
    for (const way of place.ways) {
      const rank = this.#rankOf(way);
      if (rank === null || rank >= (this.#best[way.to.index] ?? reached))
        continue;
      this.#best[way.to.index] = rank;
      this.#queues[rank]?.ways.push(way);
    }
  }

  #take(): Way | undefined {
    for (const queue of this.#queues) {
      if (queue.next < queue.ways.length) return queue.ways[queue.next++];
    }
    return undefined;
  }
}
