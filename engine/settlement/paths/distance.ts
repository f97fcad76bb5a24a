/**
 * Their ratio is a convergent of √2, so two paths compare as their true lengths do unless their
 * counts of diagonal steps differ by `straightCost` or more, which 1,024 × 1,024 tiles do not allow.
 * Sums outgrow 32 bits but stay far below 2⁵³, so a `Float64Array` holds them as exact integers.
 */
export const straightCost = 1_136_689;
export const diagonalCost = 1_607_521;

/** The cost of the shortest way over open ground. */
export function distance(across: number, down: number): number {
  const columns = Math.abs(across);
  const rows = Math.abs(down);
  return (
    Math.max(columns, rows) * straightCost +
    Math.min(columns, rows) * (diagonalCost - straightCost)
  );
}
