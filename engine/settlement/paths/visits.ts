/**
 * Each arrival of one search at a cell, numbered from 0. They lie side by side rather than across
 * the map, which suits the cache and leaves nothing to clear.
 */
export class Visits {
  /** Three a visit: its cell, the direction it arrived in, and the visit it came from. */
  #fields = new Int32Array(0);
  #costs = new Float64Array(0);
  /** By cell. Left over from an earlier search unless that visit exists and is to this cell. */
  readonly #best: Int32Array;
  #count = 0;

  constructor(cells: number) {
    this.#best = new Int32Array(cells);
  }

  clear(): void {
    this.#count = 0;
  }

  /** Whether no visit has reached the cell as cheaply. */
  improves(cell: number, cost: number): boolean {
    const best = this.#best[cell] ?? 0;
    return (
      best >= this.#count || this.cell(best) !== cell || cost < this.cost(best)
    );
  }

  add(cell: number, direction: number, parent: number, cost: number): number {
    const visit = this.#count++;
    if (visit === this.#costs.length) this.#grow();
    this.#fields[visit * 3] = cell;
    this.#fields[visit * 3 + 1] = direction;
    this.#fields[visit * 3 + 2] = parent;
    this.#costs[visit] = cost;
    this.#best[cell] = visit;
    return visit;
  }

  isBest(visit: number): boolean {
    return this.#best[this.cell(visit)] === visit;
  }

  cell(visit: number): number {
    return this.#fields[visit * 3] ?? 0;
  }

  direction(visit: number): number {
    return this.#fields[visit * 3 + 1] ?? 0;
  }

  parent(visit: number): number {
    return this.#fields[visit * 3 + 2] ?? 0;
  }

  cost(visit: number): number {
    return this.#costs[visit] ?? 0;
  }

  #grow(): void {
    const costs = new Float64Array(this.#costs.length * 2 + 256);
    const fields = new Int32Array(costs.length * 3);
    costs.set(this.#costs);
    fields.set(this.#fields);
    this.#costs = costs;
    this.#fields = fields;
  }
}
