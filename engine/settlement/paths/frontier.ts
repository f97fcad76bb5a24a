/** Costs that differ by less than this, about a seventeenth of a step, may share a bucket. */
const bucketWidth = 2 ** 16;
const none = -1;

/**
 * The visits that a search has yet to expand, lowest estimate first and the newest of equals first.
 * Estimates never fall below the last one taken, so a ring of short sorted lists can replace a heap.
 */
export class Frontier {
  readonly #heads: Int32Array;
  /** A bit for each bucket; a head counts only while its bit is set. */
  readonly #filled: Int32Array;
  #estimates = new Float64Array(0);
  #links = new Int32Array(0);
  #current = 0;

  /** `spread` is the most by which an estimate can exceed the last one taken. */
  constructor(spread: number) {
    const buckets = 1 << (32 - Math.clz32(spread / bucketWidth + 64));
    this.#heads = new Int32Array(buckets);
    this.#filled = new Int32Array(buckets / 32);
  }

  /** Empties the frontier for estimates from `lowest` up. */
  restart(lowest: number): void {
    this.#filled.fill(0);
    this.#current = this.#bucketOf(lowest) >> 5;
  }

  /** Visits come in rising order, without gaps. */
  push(visit: number, estimate: number): void {
    if (visit >= this.#links.length) this.#grow();
    const estimates = this.#estimates;
    const links = this.#links;
    const bucket = this.#bucketOf(estimate);
    const filled = this.#filled[bucket >> 5] ?? 0;
    const bit = 1 << (bucket & 31);
    let before = none;
    let after = filled & bit ? (this.#heads[bucket] ?? none) : none;
    while (after !== none && (estimates[after] ?? 0) < estimate) {
      before = after;
      after = links[after] ?? none;
    }
    estimates[visit] = estimate;
    links[visit] = after;
    if (before === none) this.#heads[bucket] = visit;
    else links[before] = visit;
    this.#filled[bucket >> 5] = filled | bit;
  }

  /** The frontier must not be empty. */
  pop(): number {
    const filled = this.#filled;
    let word = this.#current;
    while (filled[word] === 0) word = (word + 1) & (filled.length - 1);
    this.#current = word;
    const bits = filled[word] ?? 0;
    const lowest = bits & -bits;
    const bucket = word * 32 + 31 - Math.clz32(lowest);
    const visit = this.#heads[bucket] ?? none;
    const next = this.#links[visit] ?? none;
    this.#heads[bucket] = next;
    if (next === none) filled[word] = bits ^ lowest;
    return visit;
  }

  #bucketOf(estimate: number): number {
    return (estimate / bucketWidth) & (this.#heads.length - 1);
  }

  #grow(): void {
    const estimates = new Float64Array(this.#links.length * 2 + 256);
    const links = new Int32Array(estimates.length);
    estimates.set(this.#estimates);
    links.set(this.#links);
    this.#estimates = estimates;
    this.#links = links;
  }
}
