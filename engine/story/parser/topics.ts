import { isOneSlipApart, isRearranged } from "../../rules/likeness.ts";
import { articles } from "./small-words.ts";
import { wordsOf } from "./tokens.ts";
import { singularsOf } from "./word-forms.ts";

/** A letter lost or swapped is a typo. One added or changed makes too many real words, as `feather` for `father`. */
function isSameTopic(said: string, wanted: string): boolean {
  const isTypo =
    wanted.length >= 5 &&
    said[0] === wanted[0] &&
    isRearranged(said, wanted) &&
    said.length <= wanted.length &&
    isOneSlipApart(said, wanted);
  return (
    isTypo ||
    singularsOf(said).includes(wanted) ||
    singularsOf(wanted).includes(said)
  );
}

function withoutArticles(text: string): string[] {
  const words = wordsOf(text);
  const kept = words.filter((word) => !articles.has(word));
  return kept.length > 0 ? kept : words;
}

/** Whether the text holds the phrase. A topic forgives plurals and typos; a password does not. */
export function mentions(
  text: string,
  phrase: string,
  forgiving: boolean,
): boolean {
  const said = withoutArticles(text);
  const wanted = withoutArticles(phrase);
  const fits = (word: string, heard = ""): boolean =>
    heard === word || (forgiving && isSameTopic(heard, word));
  return (
    wanted.length > 0 &&
    said.some((_, start) =>
      wanted.every((word, index) => fits(word, said[start + index])),
    )
  );
}

/** Whether the text is the combination, however it is spaced: `4-7-1` is `471`. */
export function spells(text: string, combination: string): boolean {
  return wordsOf(text).join("") === wordsOf(combination).join("");
}
