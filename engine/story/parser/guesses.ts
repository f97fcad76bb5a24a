import { complete as englishVerbs } from "verb-corpus";
import { isRearranged, isWithinSlips } from "../../rules/likeness.ts";
import type { Scope } from "./scope.ts";
import { smallWords } from "./small-words.ts";
import { stemsOf } from "./word-forms.ts";

export const shortestGuess = 3;
/** From this length, a word may have two slips. */
const longWord = 8;
const soundsKept = 50_000;

let realVerbs: ReadonlySet<string> | undefined;
const sounds = new Map<string, string>();

function isRealVerb(word: string): boolean {
  return (realVerbs ??= new Set(englishVerbs)).has(word);
}

/** Evens out the spellings that English has for one sound, so that `lite` is `light`. */
export function soundOf(word: string): string {
  let sound = sounds.get(word);
  if (sound === undefined) {
    sound = word
      .replace(/ight/gu, "ite")
      .replace(/ph/gu, "f")
      .replace(/ck|c(?![eih])/gu, "k")
      .replace(/^(?:k(?=n)|w(?=r))/u, "")
      .replace(/ea/gu, "ee")
      .replace(/(.)\1/gu, "$1");
    if (sounds.size >= soundsKept) {
      sounds.clear();
    }
    sounds.set(word, sound);
  }
  return sound;
}

/** What a word without vowels may be short for, as `msg` is for `message`. */
function expansionOf(word: string): RegExp | undefined {
  return /^[b-df-hj-np-tv-z]{3,}$/u.test(word)
    ? new RegExp(`^${word.split("").join(".*")}`, "u")
    : undefined;
}

/** Of the words for what the player can see or has seen, those that pass a test. */
function nounsThat(scope: Scope, passes: (noun: string) => boolean): string[] {
  const titles = scope
    .quests()
    .flatMap(({ listed, naming }) => (listed ? [...naming.words] : []));
  return [
    ...new Set([
      ...[...scope.wordsInSight()].filter(passes),
      ...scope.nouns.gazetteer().known(passes),
      ...titles.filter(passes),
    ]),
  ];
}

/** What the word could have been meant as. */
export function guessesFor(
  scope: Scope,
  word: string,
  isInName: boolean,
): string[] {
  const isBeginning = (guess: string): boolean =>
    word.length >= shortestGuess && guess.startsWith(word);
  if (isInName) {
    return nounsThat(
      scope,
      (noun) => isBeginning(noun) || isWithinSlips(word, noun, 1),
    );
  }
  if (isRealVerb(word)) {
    return nounsThat(scope, isBeginning);
  }
  const stems = stemsOf(word);
  const sound = soundOf(word);
  const expansion = expansionOf(word);
  const slips = word.length >= longWord ? 2 : 1;
  const isNear = (guess: string): boolean =>
    isBeginning(guess) ||
    stems.includes(guess) ||
    soundOf(guess) === sound ||
    (word.length > 1 &&
      guess.length > 1 &&
      isWithinSlips(word, guess, slips) &&
      (word.length >= shortestGuess || isRearranged(word, guess)));
  const singulars = word.endsWith("s")
    ? nounsThat(scope, (noun) => isNear(`${noun}s`))
    : [];
  return [
    ...new Set([
      ...nounsThat(
        scope,
        (noun) => isNear(noun) || expansion?.test(noun) === true,
      ),
      ...singulars.map((noun) => `${noun}s`),
      ...[...scope.story.lexicon.firstWords(), ...smallWords].filter(isNear),
    ]),
  ];
}
