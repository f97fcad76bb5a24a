import damerauLevenshtein from "damerau-levenshtein";

/** Counts the letters that the other word lacks altogether. Each takes a slip, and this is far quicker than counting slips. */
function lettersLacking(word: string, other: string): number {
  let count = 0;
  for (let at = 0; at < word.length; at++) {
    count += Number(!other.includes(word.charAt(at)));
  }
  return count;
}

/** Whether at most so many letters were added, lost, changed or swapped. */
export function isWithinSlips(
  first: string,
  second: string,
  slips: number,
): boolean {
  return (
    Math.abs(first.length - second.length) <= slips &&
    lettersLacking(first, second) <= slips &&
    lettersLacking(second, first) <= slips &&
    damerauLevenshtein(first, second).steps <= slips
  );
}

export function isOneSlipApart(first: string, second: string): boolean {
  return isWithinSlips(first, second, 1);
}

/** Whether a word has no letter that the other lacks. */
export function isRearranged(word: string, other: string): boolean {
  return lettersLacking(word, other) === 0;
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
