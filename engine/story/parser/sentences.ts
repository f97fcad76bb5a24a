import { questVerbs } from "./grammar.ts";
import { Interpreter } from "./interpreter.ts";
import type { Pronouns } from "./pronouns.ts";
import type { Interpretation } from "./reading.ts";
import type { Picks } from "./resolution.ts";
import { plainer, reworded } from "./rewording.ts";
import type { Scope } from "./scope.ts";
import { articles, openers, smallWords } from "./small-words.ts";
import {
  isBreak,
  isStop,
  startsWith,
  withoutBreaks,
  type Token,
} from "./tokens.ts";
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
/** In words: how far into a line a second command is looked for, where nothing marks one. */
const longestRunOn = 8;

function beginsCommand(
  scope: Scope,
  tokens: readonly Token[],
  at: number,
): boolean {
  const { lexicon } = scope.story;
  const { word = "" } = tokens[at] ?? {};
  return (
    word === "then" ||
    lexicon.isVerb(word) ||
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
      // `then the straw one` goes on with the same verb.
      const goesOn =
        tokens[next - 1]?.word === "then" &&
        articles.has(tokens[next]?.word ?? "");
      const stops = !goesOn && tokens.slice(at, next).some(isStop);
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

/** Where a second command may begin with nothing to mark it, as in `open box take key`. */
function unmarkedEnds(scope: Scope, tokens: readonly Token[]): number[] {
  const isVerb = (word: string): boolean =>
    scope.story.lexicon.isVerb(word) &&
    (word === "go" || !smallWords.has(word)) &&
    !scope.nouns.has(word);
  return tokens
    .slice(0, Math.min(tokens.length - 1, longestRunOn))
    .flatMap(({ word }, at) => (at > 1 && isVerb(word) ? [at] : []));
}

/** The words as typed come first, so that a name is never taken for politeness. */
function interpretPolitely(
  scope: Scope,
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
    const read = (other: readonly Token[]): typeof attempt => ({
      result: interpreter.interpret(other),
      tokens: other,
    });
    const attempts = plainer(attempt.tokens).map(read);
    const next =
      attempts.find(({ result }) => result.kind !== "failed") ??
      reworded(scope, attempt.tokens)
        .map(read)
        .find(({ result }) => result.kind === "read") ??
      attempts[0];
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
    ends.map((end) => tokens[end]),
  );
  const read = (end: number): Sentence => {
    const polite = interpretPolitely(scope, interpreter, tokens.slice(0, end));
    const rest = withoutBreaks(tokens.slice(end));
    return { result: polite.result, tokens: polite.tokens, rest };
  };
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
  const and = tokens.findIndex(({ word }) => word === "and");
  const half =
    shortest.result.kind === "read" &&
    shortest.result.located === "loosely" &&
    and > 0
      ? read(and)
      : undefined;
  if (half?.result.kind === "read" && half.result.second) {
    // `put the note on the table and the key in the bag` says its verb once.
    return { ...half, rest: [...half.tokens.slice(0, 1), ...half.rest] };
  }
  const isLost =
    shortest.result.kind === "failed" && !shortest.result.understood;
  const runOn = isLost
    ? unmarkedEnds(scope, tokens.slice(0, ends[0]))
        .map(read)
        .find(
          ({ result }) =>
            result.kind === "read" &&
            result.isAction &&
            result.words === undefined,
        )
    : undefined;
  if (runOn) {
    return runOn;
  }
  const isOnlyPoliteness =
    shortest.tokens.length === 0 && shortest.rest.length > 0;
  return isOnlyPoliteness
    ? readSentence(scope, pronouns, picks, shortest.rest)
    : shortest;
}
