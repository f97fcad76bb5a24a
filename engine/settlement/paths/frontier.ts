/** The cells that a search has yet to expand, cheapest first: a binary heap. */
export class Frontier {
  #costs = new Float64Array(256);
  #cells = new Int32Array(256);
  #size = 0;

  clear(): void {
    this.#size = 0;
  }

  push(cell: number, cost: number): void {
    if (this.#size + 1 === this.#cells.length) this.#grow();
    this.#rise(this.#size++, cell, cost);
  }

  /** The frontier must not be empty. */
  pop(): number {
    const costs = this.#costs;
    const cells = this.#cells;
    const cheapest = cells[0] ?? 0;
    const size = --this.#size;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      child += Number((costs[child + 1] ?? 0) < (costs[child] ?? 0));
      costs[hole] = costs[child] ?? 0;
      cells[hole] = cells[child] ?? 0;
      hole = child;
    }
    this.#rise(hole, cells[size] ?? 0, costs[size] ?? 0);
    return cheapest;
  }

  /** The newest of equals goes first, which tends to be the nearest to the goal. */
  #rise(from: number, cell: number, cost: number): void {
    const costs = this.#costs;
    const cells = this.#cells;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if ((costs[parent] ?? 0) < cost) break;
      costs[hole] = costs[parent] ?? 0;
      cells[hole] = cells[parent] ?? 0;
      hole = parent;
    }
    costs[hole] = cost;
    cells[hole] = cell;
  }

  #grow(): void {
    const costs = new Float64Array(this.#costs.length * 2);
    const cells = new Int32Array(costs.length);
    costs.set(this.#costs);
    cells.set(this.#cells);
    this.#costs = costs;
    this.#cells = cells;
  }
}
