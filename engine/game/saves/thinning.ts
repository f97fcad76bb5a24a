export const mostAutosavesKept = 16;

/**
 * Which of a playthrough's autosaves to keep, given their rising numbers: the
 * first, the newest, and between them gaps that widen with age.
 */
export function thinnedOut(numbers: readonly number[]): number[] {
  const kept = [...numbers];
  const newest = kept.at(-1) ?? 0;
  while (kept.length > mostAutosavesKept) {
    // The gap that each would leave, for its age. The two ends leave an endless one.
    const losses = kept.map((number, index) => {
      const gap =
        (kept[index + 1] ?? Infinity) - (kept[index - 1] ?? -Infinity);
      return gap / (newest - number);
    });
    kept.splice(losses.indexOf(Math.min(...losses)), 1);
  }
  return kept;
}
