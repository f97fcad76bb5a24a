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
