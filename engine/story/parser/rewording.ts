import type { Scope } from "./scope.ts";
import { closers, idleParticles, openers, shorthand } from "./small-words.ts";
import {
  folded,
  isBreak,
  startsWith,
  withoutBreaks,
  type Token,
} from "./tokens.ts";

type Tokens = readonly Token[];

/** The tokens with one piece of politeness taken away, in each way that is possible. */
export function plainer(tokens: Tokens): Tokens[] {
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
  ];
}

function lengthOf(phrase: string | undefined): number | undefined {
  return phrase?.trim().split(" ").length;
}

/** `give the bell a ring` and `have a sniff at it` say `ring the bell` and `sniff it`. */
function verbFirst(tokens: Tokens): Tokens[] {
  const words = folded(tokens).join(" ");
  const had = lengthOf(
    /^(?:have|take|do) an? (?:quick |good |little )?(?=\S)/u.exec(words)?.[0],
  );
  const given = lengthOf(
    /^give .+?( an? (?:quick |good |little |hard |gentle )?\S+)$/u.exec(
      words,
    )?.[1],
  );
  const command = tokens.slice(had);
  const particle = command.length > 2 ? (command[1]?.word ?? "") : "";
  return [
    ...(had === undefined ? [] : [command]),
    ...(idleParticles.has(particle) || (had !== undefined && particle === "of")
      ? [command.toSpliced(1, 1)]
      : []),
    ...(given === undefined
      ? []
      : [[...tokens.slice(-1), ...tokens.slice(1, -given)]]),
  ];
}

function firstHalfOf(scope: Scope, word: string): string | undefined {
  for (let length = 1; length < word.length; length++) {
    const half = word.slice(0, length);
    if (scope.isFamiliar(half) && scope.isFamiliar(word.slice(length))) {
      return half;
    }
  }
  return undefined;
}

/** `search light` for a searchlight, and `seedcake` for a seed cake. */
function respaced(scope: Scope, tokens: Tokens): Tokens[] {
  return tokens.flatMap((token, at) => {
    const as = (word: string): Token => ({ ...token, word, typed: word });
    const joined = token.word + (tokens[at + 1]?.word ?? " ");
    const start = firstHalfOf(scope, token.word);
    return [
      ...(scope.isFamiliar(joined)
        ? [tokens.toSpliced(at, 2, as(joined))]
        : []),
      ...(start === undefined
        ? []
        : [
            tokens.toSpliced(
              at,
              1,
              as(start),
              as(token.word.slice(start.length)),
            ),
          ]),
    ];
  });
}

/** Other ways to put a command that failed. One counts only if it then makes sense as a whole. */
export function reworded(scope: Scope, tokens: Tokens): Tokens[] {
  return [...verbFirst(tokens), ...respaced(scope, tokens)];
}

/** The line with `n`, `w` and the like between other words spelt out, or the same array if it has none. */
export function speltOut(tokens: Tokens): Tokens {
  const fullWord = (at: number): string | undefined => {
    const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    return before && after && !isBreak(before) && !isBreak(after)
      ? shorthand.get(token?.word ?? "")
      : undefined;
  };
  return tokens.some((_, at) => fullWord(at))
    ? tokens.map((token, at) => ({
        ...token,
        word: fullWord(at) ?? token.word,
      }))
    : tokens;
}
