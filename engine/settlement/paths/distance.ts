/**
 * Their ratio is a convergent of √2, so two paths compare as their true lengths do unless their
 * counts of diagonal steps differ by `straightCost` or more, which 1,024 × 1,024 tiles do not allow.
 * Sums outgrow 32 bits but stay far below 2⁵³, so a `Float64Array` holds them as exact integers.
 */
const straightCost = 1_136_689;
const diagonalCost = 1_607_521;

export function costOf(diagonals: number, straights: number): number {
  return diagonals * diagonalCost + straights * straightCost;
}

/** `Math.abs` without a branch, which a search would mispredict half the time. */
function magnitude(value: number): number {
  return (value ^ (value >> 31)) - (value >> 31);
}

/** The cost of the shortest way over open ground. */
export function distance(across: number, down: number): number {
  const columns = magnitude(across);
  const rows = magnitude(down);
  const straights = magnitude(columns - rows);
  return costOf((columns + rows - straights) >> 1, straights);
}
