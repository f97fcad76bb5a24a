/** Thrown when a part of the solver has done as much work as it may. */
class OutOfBudget extends Error {}

/** Work is counted, not timed, so that a pack gets the same verdict on every machine. */
export class Budget {
  constructor(private left: number) {}

  spend(work = 1): void {
    this.left -= work;
    if (this.left < 0) {
      throw new OutOfBudget();
    }
  }
}

/** The result, or undefined if the budget ran out first. */
export function withinBudget<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) {
      return undefined;
    }
    throw error;
  }
}
