/** A budget that fills at a steady rate, up to a most. Times are in milliseconds. */
export class Allowance {
  private left: number;
  private countedAt: number;

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
    private readonly clock: { now(): number },
  ) {
    this.left = most;
    this.countedAt = clock.now();
  }

  available(): number {
    const now = this.clock.now();
    const earned = ((now - this.countedAt) * this.perSecond) / 1000;
    this.left = Math.min(this.most, this.left + earned);
    this.countedAt = now;
    return this.left;
  }

  /** False if there was not that much. */
  spend(amount: number): boolean {
    const isCovered = this.available() >= amount;
    this.left -= isCovered ? amount : 0;
    return isCovered;
  }
}

/** An allowance for each of many, such as addresses. */
export class Allowances {
  private readonly byKey = new Map<string, Allowance>();

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
    private readonly clock: { now(): number },
  ) {}

  of(key: string): Allowance {
    const allowance =
      this.byKey.get(key) ??
      new Allowance(this.perSecond, this.most, this.clock);
    this.byKey.set(key, allowance);
    return allowance;
  }

  /** Forgets those that have filled up again. */
  tidy(): void {
    for (const [key, allowance] of this.byKey) {
      if (allowance.available() === this.most) {
        this.byKey.delete(key);
      }
    }
  }
}
