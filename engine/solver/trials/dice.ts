import { hash } from "../../rules/hash.ts";

/** Choices that follow from a seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: number) {}

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + (hash(`${this.seed} ${this.throws++}`) % (high - low + 1));
  }

  percent(chance: number): boolean {
    return this.between(0, 99) < chance;
  }

  pick<Value>(values: readonly Value[]): Value {
    const value = values[this.between(0, values.length - 1)];
    if (value === undefined) {
      throw new Error("There is nothing to pick from.");
    }
    return value;
  }

  /** The keys to spread into a mapping: these, or none. */
  maybe<Keys extends object>(chance: number, keys: Keys): Partial<Keys> {
    return this.percent(chance) ? keys : {};
  }
}
