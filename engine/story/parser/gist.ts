import { verbOf } from "../actions/table.ts";
import { stockBehaviours } from "../actions/stock.ts";
import { fit, fitOf } from "./naming.ts";
import type { Reading } from "./reading.ts";
import type { Scope } from "./scope.ts";
import type { Sentence } from "./sentences.ts";
import {
  articles,
  backdrop,
  bodyParts,
  negations,
  prepositions,
  smallWords,
  tellingAdjectives,
} from "./small-words.ts";
import { folded, isPunctuation, tokenFor, type Token } from "./tokens.ts";

type Tokens = readonly Token[];

/** A stretch of the command that names something in sight. */
interface Mention {
  readonly from: number;
  readonly to: number;
}

/** In words. A longer sentence is too likely to mean something else. */
const longestGist = 14;
/** Verbs whose object may be given by a part of it, as in `read what is written on the blotter`. */
const perceiving = new Set([
  "examine",
  "read",
  "search",
  "smell",
  "listen",
  "touch",
  "play",
]);

function findMentions(scope: Scope, tokens: Tokens): Mention[] {
  const words = folded(tokens);
  const names = (from: number, to: number): boolean =>
    ![words[from], words[to - 1]].some((word) => smallWords.has(word ?? "")) &&
    scope
      .things()
      .some(
        ({ naming }) => fitOf(naming, words.slice(from, to)) > fit.adjective,
      );
  const mentions: Mention[] = [];
  for (let from = 1; from < words.length; from++) {
    const to =
      words.findLastIndex((_, last) => last >= from && names(from, last + 1)) +
      1;
    if (to > 0) {
      mentions.push({ from, to });
      from = to - 1;
    }
  }
  return mentions;
}

/** The commands that could be made of one verb and the things mentioned. */
function skeletons(
  tokens: Tokens,
  verb: Token,
  first: Mention,
  second: Mention | undefined,
): Tokens[] {
  const name = ({ from, to }: Mention): Tokens => tokens.slice(from, to);
  const particles = tokens.filter((token) => prepositions.has(token.word));
  const verbs = [[verb], ...particles.map((particle) => [verb, particle])];

  if (!second) {
    return verbs.map((words) => [...words, ...name(first)]);
  }
  const typed = particles.filter((token) =>
    tokens.slice(first.to, second.from).includes(token),
  );
  const pair = (words: Tokens, joint: Token): Tokens => [
    ...words,
    ...name(first),
    joint,
    ...name(second),
  ];
  if (typed.length > 0) {
    return verbs.flatMap((words) => typed.map((joint) => pair(words, joint)));
  }
  const personFirst = [verb, ...name(first), ...name(second)];
  return [
    personFirst,
    ...["in", "on", "with", "to"].map((joint) => pair([verb], tokenFor(joint))),
  ];
}

/** Whether the words left out can have changed nothing of what the player meant. */
function isFaithful(
  scope: Scope,
  tokens: Tokens,
  mentions: readonly Mention[],
  { verb }: Reading,
): boolean {
  const { lexicon } = scope.story;
  const isHarmless =
    verbOf(verb).passive === true || Object.hasOwn(stockBehaviours, verb);
  return tokens.every(({ word }, at) => {
    const before = tokens[at - 1]?.word ?? "";
    const isKept =
      at === 0 || mentions.some(({ from, to }) => from <= at && at < to);
    const isVerb =
      lexicon.isVerb(word) && !articles.has(before) && !scope.nouns.has(word);
    if (
      isKept ||
      isVerb ||
      isPunctuation(word) ||
      smallWords.has(word) ||
      bodyParts.has(word)
    ) {
      return true;
    }
    if (mentions.some(({ from }) => from === at + 1)) {
      return !tellingAdjectives.has(word) && !scope.nouns.has(word);
    }
    const isAround = backdrop.has(word) || scope.described().includes(word);
    const isPart =
      perceiving.has(verb) &&
      mentions.some(({ from }) => at < from) &&
      (isAround || !scope.nouns.has(word));
    return (
      isPart ||
      (isHarmless &&
        isAround &&
        mentions.length > 0 &&
        !mentions.some(({ to }) => to === at))
    );
  });
}

/**
 * The last resort for a sentence that fits no pattern: its verb and the things
 * that it names, without the words in between. The reading that makes the most sense wins.
 */
export function readGist(
  scope: Scope,
  { tokens }: Sentence,
  read: (tokens: Tokens) => Sentence,
): Sentence | undefined {
  const { lexicon } = scope.story;
  if (
    tokens.length > longestGist ||
    !lexicon.isVerb(tokens[0]?.word ?? "") ||
    tokens.some(({ word }) => negations.has(word))
  ) {
    return undefined;
  }
  const mentions = findMentions(scope, tokens);
  const [first, second, third] = mentions;
  if (!first || third) {
    return undefined;
  }
  const verbs = tokens.filter(
    (token, at) =>
      lexicon.isVerb(token.word) &&
      (at === 0 || !smallWords.has(token.word)) &&
      !mentions.some(({ from, to }) => from <= at && at < to),
  );
  let best: { sentence: Sentence; sense: number } | undefined;
  for (const skeleton of verbs.flatMap((verb) =>
    skeletons(tokens, verb, first, second),
  )) {
    const sentence = read(skeleton);
    const { result } = sentence;
    const fits =
      result.kind === "read" &&
      result.isAction &&
      result.objects.length > 0 &&
      isFaithful(scope, tokens, mentions, result);
    if (fits && result.sense > (best?.sense ?? -Infinity)) {
      best = { sentence, sense: result.sense };
    }
  }
  return best?.sentence;
}
