import { complete as englishVerbs } from "verb-corpus";
import { isWithinSlips } from "../../rules/likeness.ts";
import type { Interpretation } from "./reading.ts";
import type { Scope } from "./scope.ts";
import type { Sentence } from "./sentences.ts";
import { backdrop, smallWords, wayWords } from "./small-words.ts";
import { isPunctuation, type Token } from "./tokens.ts";
import { cardinalOf, ordinalOf, singularsOf, stemsOf } from "./word-forms.ts";

const shortestGuess = 3;
const mostCorrections = 3;
/** From this length, a word may have two slips. */
const longWord = 8;

let realVerbs: ReadonlySet<string> | undefined;

function isRealVerb(word: string): boolean {
  return (realVerbs ??= new Set(englishVerbs)).has(word);
}

export function isUnknown(scope: Scope, { word }: Token): boolean {
  const { lexicon } = scope.story;
  const known =
    isPunctuation(word) ||
    /\d/u.test(word) ||
    [smallWords, backdrop, wayWords].some((words) => words.has(word)) ||
    (cardinalOf(word) ?? ordinalOf(word)) !== undefined ||
    lexicon.firstWords().includes(word) ||
    [word, ...singularsOf(word)].some((form) => scope.nouns.has(form)) ||
    scope.wordsInSight().includes(word) ||
    scope.described().includes(word) ||
    scope
      .quests()
      .some((quest) => quest.listed && quest.naming.words.has(word));
  return !known;
}

/** What the word could have been meant as. Only what the player can see or has seen is considered. */
function guessesFor(scope: Scope, word: string): string[] {
  const known = [
    ...scope.nouns.gazetteer().visited(),
    ...scope.quests().filter((quest) => quest.listed),
  ];
  const nouns = [
    ...scope.wordsInSight(),
    ...known.flatMap(({ naming }) => [...naming.words]),
  ];
  const isBeginning = (guess: string): boolean =>
    word.length >= shortestGuess && guess.startsWith(word);
  if (isRealVerb(word)) {
    return [...new Set(nouns.filter(isBeginning))];
  }
  const stems = stemsOf(word);
  const slips = word.length >= longWord ? 2 : 1;
  const isNear = (guess: string): boolean =>
    isBeginning(guess) ||
    stems.includes(guess) ||
    (word.length > 1 &&
      guess.length > 1 &&
      isWithinSlips(word, guess, slips) &&
      (word.length >= shortestGuess || isRearranged(word, guess)));
  const plurals = word.endsWith("s") ? nouns.map((noun) => `${noun}s`) : [];
  return [
    ...new Set([
      ...nouns,
      ...plurals,
      ...scope.story.lexicon.firstWords(),
      ...smallWords,
    ]),
  ].filter(isNear);
}

/** Two letters are too few to guess from, unless they are only swapped or one was lost. */
function isRearranged(word: string, guess: string): boolean {
  return [...new Set(word)].every((letter) => guess.includes(letter));
}

function meaning(result: Interpretation): string {
  if (result.kind !== "read") {
    return result.kind === "gap"
      ? result.verb
      : result.kind === "ambiguous"
        ? result.candidates.map(({ id }) => id).join()
        : "";
  }
  const { verb, objects, second, direction, target, actor } = result;
  return JSON.stringify([
    verb,
    objects.map(({ id }) => id),
    second?.id,
    direction,
    target,
    actor?.id,
  ]);
}

function merit({ result }: Sentence): number {
  return result.kind === "read"
    ? 10 + Math.round(result.sense)
    : Number(result.kind === "ambiguous");
}

function corrections(
  scope: Scope,
  failure: Sentence,
  read: (tokens: readonly Token[]) => Sentence,
  left: number,
): Sentence[] {
  const { tokens } = failure;
  const at = tokens.findIndex((token) => isUnknown(scope, token));
  const token = tokens[at];
  if (!token || left === 0) {
    return [];
  }
  return guessesFor(scope, token.word).flatMap((guess) => {
    const guessed = { ...token, word: guess, typed: guess };
    const sentence = read(tokens.with(at, guessed));
    if (sentence.result.kind !== "failed") {
      // Any short word is one slip from some filler, so only `please` may be guessed and then ignored.
      return guess === "please" ||
        [...sentence.tokens, ...sentence.rest].includes(guessed)
        ? [sentence]
        : [];
    }
    return corrections(scope, sentence, read, left - 1);
  });
}

/** The sentence with its unknown words corrected, if exactly one reading makes the most sense. */
export function correctSpelling(
  scope: Scope,
  failure: Sentence,
  read: (tokens: readonly Token[]) => Sentence,
): Sentence | undefined {
  const all = corrections(scope, failure, read, mostCorrections);
  const best = Math.max(...all.map(merit));
  const likeliest = all.filter((sentence) => merit(sentence) === best);
  return new Set(likeliest.map(({ result }) => meaning(result))).size === 1
    ? likeliest[0]
    : undefined;
}
