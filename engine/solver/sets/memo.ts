/** Results by up to three ids. Millions are kept, for which nested maps would take ten times the memory. */
export class Memo<Result> {
  /** Open addressing. A slot is three ids and the position of their result, counting from 1. */
  private slots = new Int32Array(4 * 64);
  private readonly results: Result[] = [];

  get(first: number, second: number, third = 0): Result | undefined {
    const position = this.slots[this.find(first, second, third) + 3] ?? 0;
    return position === 0 ? undefined : this.results[position - 1];
  }

  keep(first: number, second: number, third: number, result: Result): Result {
    const { slots } = this;
    if (this.results.length * 8 > slots.length) {
      this.slots = new Int32Array(slots.length * 2);
      for (let at = 0; at < slots.length; at += 4) {
        this.put(
          slots[at] ?? 0,
          slots[at + 1] ?? 0,
          slots[at + 2] ?? 0,
          slots[at + 3] ?? 0,
        );
      }
    }
    this.put(first, second, third, this.results.push(result));
    return result;
  }

  private put(
    first: number,
    second: number,
    third: number,
    position: number,
  ): void {
    if (position > 0) {
      const { slots } = this;
      const at = this.find(first, second, third);
      slots[at] = first;
      slots[at + 1] = second;
      slots[at + 2] = third;
      slots[at + 3] = position;
    }
  }

  /** Where the ids are, or would go. */
  private find(first: number, second: number, third: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    const hash =
      Math.imul(first, 0x9e3779b1) ^
      Math.imul(second, 0x85ebca6b) ^
      Math.imul(third, 0xc2b2ae35);
    let at = ((hash ^ (hash >>> 15)) << 2) & mask;
    while (
      slots[at + 3] !== 0 &&
      (slots[at] !== first ||
        slots[at + 1] !== second ||
        slots[at + 2] !== third)
    ) {
      at = (at + 4) & mask;
    }
    return at;
  }
}
