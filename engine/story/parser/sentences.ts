import { questVerbs } from "./grammar.ts";
import { Interpreter } from "./interpreter.ts";
import type { Pronouns } from "./pronouns.ts";
import type { Interpretation } from "./reading.ts";
import type { Picks } from "./resolution.ts";
import type { Scope } from "./scope.ts";
import { closers, idleParticles, openers } from "./small-words.ts";
import { startsWith, type Token } from "./tokens.ts";
import { cardinalOf } from "./word-forms.ts";

/** The first command of a line. */
export interface Sentence {
  readonly result: Interpretation;
  /** The tokens that it was made of, without politeness. */
  readonly tokens: readonly Token[];
  readonly rest: readonly Token[];
}

/** How many places to end a command are tried. More would only matter to a name full of verbs and commas. */
const cutsTried = 4;

function isStop({ word, quoted }: Token): boolean {
  return !quoted && (word === "." || word === "then");
}

export function isBreak(token: Token): boolean {
  return (
    isStop(token) ||
    (!token.quoted && (token.word === "," || token.word === "and"))
  );
}

export function withoutBreaks(tokens: readonly Token[]): readonly Token[] {
  const start = tokens.findIndex((token) => !isBreak(token));
  return start < 0
    ? []
    : tokens.slice(start, tokens.findLastIndex((token) => !isBreak(token)) + 1);
}

function beginsCommand(
  scope: Scope,
  tokens: readonly Token[],
  at: number,
): boolean {
  const { lexicon } = scope.story;
  const { word = "" } = tokens[at] ?? {};
  return (
    word === "then" ||
    (word !== "" && lexicon.patternsFrom(word).length > 0) ||
    lexicon.directionAt(tokens.slice(at, at + 3)) !== undefined ||
    cardinalOf(word) !== undefined ||
    openers.some((opener) => startsWith(tokens, opener, at)) ||
    scope.ways().some((way) => way.id === word)
  );
}

/** `save` and `load` take all the rest of the line for a label, unless a break follows at once. */
export function takesLabel(
  { story: { lexicon } }: Scope,
  tokens: readonly Token[],
): boolean {
  const [, second] = tokens;
  const isChain =
    !second ||
    (isBreak(second) && (second.after !== "" || tokens.length === 2));
  return (
    !isChain &&
    ["save", "load"].some((verb) => lexicon.beginsWith(tokens, verb))
  );
}

/** Whether a name in this command could hold a full stop, as `key no. 7` does. */
function mayHoldStop(scope: Scope, tokens: readonly Token[]): boolean {
  const namesTitle = [...questVerbs, "travel"].some((verb) =>
    scope.story.lexicon.beginsWith(tokens, verb),
  );
  return (
    namesTitle ||
    scope
      .things()
      .some(({ naming }) => naming.words.has(".") || naming.words.has("then"))
  );
}

/** The places where the first command may end: at a stop, or at a comma or `and` before a verb. */
function findCuts(scope: Scope, tokens: readonly Token[]): number[] {
  const cuts: number[] = [];
  for (const [at, token] of tokens.entries()) {
    const previous = tokens[at - 1];
    if (previous && !isBreak(previous) && isBreak(token)) {
      const next = tokens.findIndex(
        (one, index) => index > at && !isBreak(one),
      );
      const stops = tokens.slice(at, next).some(isStop);
      if (stops || beginsCommand(scope, tokens, next)) {
        cuts.push(at);
      }
      if (cuts.length === cutsTried || (stops && !mayHoldStop(scope, tokens))) {
        return cuts;
      }
    }
  }
  return [...cuts, tokens.length];
}

/** The tokens with one piece of politeness taken away, in each way that is possible. */
function plainer(tokens: readonly Token[]): (readonly Token[])[] {
  const opener = openers.find((phrase) => startsWith(tokens, phrase));
  const closer = closers.find(
    (phrase) =>
      phrase.length < tokens.length &&
      startsWith(tokens, phrase, tokens.length - phrase.length),
  );
  const body = closer && tokens.slice(0, -closer.length);
  const last = body?.at(-1);
  const adverb = tokens.findIndex(({ word }) =>
    /^(\p{L}{4,}ly|please)$/u.test(word),
  );
  return [
    ...(opener ? [tokens.slice(opener.length)] : []),
    ...(body && last && (last.word === "," || !isBreak(last))
      ? [withoutBreaks(body)]
      : []),
    ...(adverb >= 0 && tokens.length > 1
      ? [withoutBreaks(tokens.toSpliced(adverb, 1))]
      : []),
    ...(tokens.length > 2 && idleParticles.has(tokens[1]?.word ?? "")
      ? [tokens.toSpliced(1, 1)]
      : []),
  ];
}

/** The words as typed come first, so that a name is never taken for politeness. */
function interpretPolitely(
  interpreter: Interpreter,
  tokens: readonly Token[],
): Omit<Sentence, "rest"> {
  let attempt = { result: interpreter.interpret(tokens), tokens };
  // Each round takes at least one word away; few people are more polite than this.
  for (
    let round = 0;
    round < 6 && attempt.result.kind === "failed" && !attempt.result.understood;
    round++
  ) {
    const attempts = plainer(attempt.tokens).map((fewer) => ({
      result: interpreter.interpret(fewer),
      tokens: fewer,
    }));
    const next =
      attempts.find(({ result }) => result.kind !== "failed") ?? attempts[0];
    if (!next) {
      break;
    }
    attempt = next;
  }
  return attempt;
}

/**
 * Reads the first command of a line. The longest stretch that makes one
 * command wins, so `take salt and light` is a list if both are in sight.
 */
export function readSentence(
  scope: Scope,
  pronouns: Pronouns,
  picks: Picks,
  tokens: readonly Token[],
): Sentence {
  const ends =
    tokens.some(isBreak) && !takesLabel(scope, tokens)
      ? findCuts(scope, tokens)
      : [tokens.length];
  const interpreter = new Interpreter(
    scope,
    pronouns,
    picks,
    new Set(ends.flatMap((end) => tokens[end] ?? [])),
  );
  const read = (end: number): Sentence => ({
    ...interpretPolitely(interpreter, tokens.slice(0, end)),
    rest: withoutBreaks(tokens.slice(end)),
  });
  for (const end of ends.slice(1).reverse()) {
    const sentence = read(end);
    if (
      sentence.result.kind === "read" ||
      sentence.result.kind === "ambiguous"
    ) {
      return sentence;
    }
  }
  const shortest = read(ends[0] ?? tokens.length);
  const isOnlyPoliteness =
    shortest.tokens.length === 0 && shortest.rest.length > 0;
  return isOnlyPoliteness
    ? readSentence(scope, pronouns, picks, shortest.rest)
    : shortest;
}
