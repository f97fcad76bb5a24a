import { answers, articles } from "./small-words.ts";
import { folded, isPunctuation, wordsOf, type Token } from "./tokens.ts";
import { cardinalOf, ordinalOf } from "./word-forms.ts";

const padding = new Set([
  "number",
  "option",
  "choice",
  "choose",
  "pick",
  "select",
  "say",
  "one",
]);
const interjections = new Set([
  "well",
  "oh",
  "please",
  "fine",
  "alright",
  "then",
]);
const refusals = new Set([
  "no",
  "not",
  "never",
  "later",
  "cant",
  "wont",
  "dont",
  "another",
]);
const farewells = new Set(["goodbye", "bye", "farewell"]);

/** The number that the tokens give as an answer: `2`, `two`, `the second one`, `option 2`, `the last`. */
export function numberIn(
  tokens: readonly Token[],
  count: number,
): number | undefined {
  const words = folded(tokens).filter((word) => !articles.has(word));
  const [word = "", ...others] =
    words.length > 1 ? words.filter((one) => !padding.has(one)) : words;
  if (others.length > 0) {
    return undefined;
  }
  return word === "last" && count > 0
    ? count
    : (cardinalOf(word) ?? ordinalOf(word));
}

function only(
  choices: readonly string[],
  fits: (words: readonly string[]) => boolean,
): number | undefined {
  const numbers = choices.flatMap((choice, index) =>
    fits(wordsOf(choice)) ? [index + 1] : [],
  );
  return numbers.length === 1 ? numbers[0] : undefined;
}

function saidWords(tokens: readonly Token[]): string[] {
  return folded(tokens).filter((word) => !isPunctuation(word));
}

/** The choice that amounts to yes, no or goodbye. Of two, the one that is no refusal is the yes. */
function choiceMeaning(
  choices: readonly string[],
  kin: ReadonlySet<string>,
): number | undefined {
  if (kin === farewells) {
    return only(choices, (words) => words.some((word) => farewells.has(word)));
  }
  const declines = (words: readonly string[]): boolean =>
    words.some((word) => refusals.has(word) || farewells.has(word));
  const inOtherWords =
    choices.length === 2
      ? only(choices, (words) => declines(words) === (kin === answers.no))
      : undefined;
  return only(choices, ([first = ""]) => kin.has(first)) ?? inOtherWords;
}

function gist(words: readonly string[]): string {
  return words
    .filter((word) => !answers.yes.has(word) && !interjections.has(word))
    .join(" ");
}

/** The choice that the player typed out in full, or answered with yes, no or goodbye. */
export function choiceSpelt(
  choices: readonly string[],
  tokens: readonly Token[],
): number | undefined {
  const said = saidWords(tokens);
  const [word = ""] = said;
  const kin =
    said.length === 1
      ? [answers.yes, answers.no, farewells].find((words) => words.has(word))
      : undefined;
  return (
    only(choices, (words) => words.join(" ") === said.join(" ")) ??
    only(choices, (words) => gist(said) !== "" && gist(words) === gist(said)) ??
    (kin && choiceMeaning(choices, kin))
  );
}

/** The only choice that holds all of these words. */
export function choiceHinted(
  choices: readonly string[],
  tokens: readonly Token[],
): number | undefined {
  const said = saidWords(tokens);
  return said.length > 0
    ? only(choices, (words) => said.every((word) => words.includes(word)))
    : undefined;
}
