import { isRearranged } from "../../rules/likeness.ts";
import { guessesFor, shortestGuess, soundOf } from "./guesses.ts";
import type { Interpretation } from "./reading.ts";
import type { Scope } from "./scope.ts";
import type { Sentence } from "./sentences.ts";
import { backdrop, smallWords, wayWords } from "./small-words.ts";
import { isPunctuation, type Token } from "./tokens.ts";
import { cardinalOf, ordinalOf, singularsOf } from "./word-forms.ts";

const mostCorrections = 3;
/** How many words the parser may read again while it tries corrections of one command. */
const mostWordsTried = 5000;

export function isUnknown(scope: Scope, { word }: Token): boolean {
  const { lexicon } = scope.story;
  const known =
    isPunctuation(word) ||
    /\d/u.test(word) ||
    [smallWords, backdrop, wayWords].some((words) => words.has(word)) ||
    (cardinalOf(word) ?? ordinalOf(word)) !== undefined ||
    lexicon.firstWords().has(word) ||
    scope.nouns.has(word) ||
    singularsOf(word).some((noun) =>
      scope.nouns.named([noun]).some(({ naming }) => naming.nouns.has(noun)),
    ) ||
    scope.wordsInSight().has(word) ||
    scope.described().includes(word) ||
    scope
      .quests()
      .some((quest) => quest.listed && quest.naming.words.has(word));
  return !known;
}

/** A real word can be a slip too, where it follows half a name and fits nothing: `black rock` for a black rook. */
function spoilsName(
  scope: Scope,
  before: Token | undefined,
  { word }: Token,
): boolean {
  const isHalfName =
    before !== undefined &&
    !smallWords.has(before.word) &&
    scope
      .things()
      .some(
        ({ naming }) =>
          naming.words.has(before.word) && !naming.nouns.has(before.word),
      );
  return (
    isHalfName &&
    word.length > shortestGuess &&
    !scope.wordsInSight().has(word) &&
    !smallWords.has(word) &&
    !scope.nouns.hasNamed([before.word, word])
  );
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

interface Correction {
  readonly sentence: Sentence;
  /** The verb kept all its letters, as `lok` does in `look` and not in `log`. */
  readonly isGentle: boolean;
}

function merit({ sentence: { result }, isGentle }: Correction): number {
  const sense =
    result.kind === "read"
      ? 10 + Math.round(result.sense)
      : Number(result.kind === "ambiguous");
  return 2 * sense + Number(isGentle);
}

/** Tries the guesses for the first unknown word, and for further ones while the command still fails. */
function corrections(
  scope: Scope,
  { tokens }: Sentence,
  read: (tokens: readonly Token[]) => Sentence | undefined,
  left: number,
): Correction[] {
  const at =
    left > 0
      ? tokens.findIndex(
          (token, index) =>
            isUnknown(scope, token) ||
            spoilsName(scope, tokens[index - 1], token),
        )
      : -1;
  const token = tokens[at];
  if (!token) {
    return [];
  }
  return guessesFor(
    scope,
    token.word,
    spoilsName(scope, tokens[at - 1], token),
  ).flatMap((guess) => {
    const guessed = { ...token, word: guess, typed: guess };
    const sentence = read(tokens.with(at, guessed));
    if (!sentence || sentence.result.kind === "failed") {
      return sentence ? corrections(scope, sentence, read, left - 1) : [];
    }
    // Any short word is one slip from some filler, so only `please` may be guessed and then ignored.
    const isUsed =
      guess === "please" ||
      [...sentence.tokens, ...sentence.rest].includes(guessed);
    const isVerb = at === 0 && scope.story.lexicon.firstWords().has(guess);
    return isUsed
      ? [
          {
            sentence,
            isGentle:
              isVerb &&
              (isRearranged(token.word, guess) ||
                soundOf(guess) === soundOf(token.word)),
          },
        ]
      : [];
  });
}

/** The sentence with its unknown words corrected, if exactly one reading makes the most sense. */
export function correctSpelling(
  scope: Scope,
  failure: Sentence,
  read: (tokens: readonly Token[]) => Sentence,
): Sentence | undefined {
  let budget = mostWordsTried;
  const all = corrections(
    scope,
    failure,
    (tokens) => ((budget -= tokens.length) > 0 ? read(tokens) : undefined),
    mostCorrections,
  );
  const best = Math.max(...all.map(merit));
  const likeliest = all
    .filter((correction) => merit(correction) === best)
    .map(({ sentence }) => sentence);
  const isOnly =
    budget > 0 &&
    new Set(likeliest.map(({ result }) => meaning(result))).size === 1;
  return isOnly ? likeliest[0] : undefined;
}
