/** Rounded down, and at most 100. Of nothing, it is 100. */
export function percent(part: number, whole: number): number {
  return whole > 0 ? Math.floor((100 * Math.min(part, whole)) / whole) : 100;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Rounded up, so that nothing is shown alive without any. */
export function healthOf(health: number, full: number): number {
  return 100 - percent(Math.max(0, full - health), full);
}
