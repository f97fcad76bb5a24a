import damerauLevenshtein from "damerau-levenshtein";

/** Whether at most so many letters were added, lost, changed or swapped. */
export function isWithinSlips(
  first: string,
  second: string,
  slips: number,
): boolean {
  return (
    Math.abs(first.length - second.length) <= slips &&
    damerauLevenshtein(first, second).steps <= slips
  );
}

export function isOneSlipApart(first: string, second: string): boolean {
  return isWithinSlips(first, second, 1);
}

/** Whether a word has no letter that the other lacks. */
export function isRearranged(word: string, other: string): boolean {
  return [...new Set(word)].every((letter) => other.includes(letter));
}

/** The candidate that the word was most likely meant to be, if any is close. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
): string | undefined {
  const simple = (text: string): string =>
    text.toLowerCase().replace(/[-_ ]/gu, "");
  const all = [...candidates];
  const typed = simple(word);
  for (
    let slips = 0;
    slips <= Math.min(3, Math.max(1, Math.round(typed.length / 3)));
    slips++
  ) {
    const found = all.find((candidate) =>
      isWithinSlips(typed, simple(candidate), slips),
    );
    if (found !== undefined) {
      return found;
    }
  }
  return undefined;
}
