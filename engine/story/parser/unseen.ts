import { isLit } from "../world/sight.ts";
import { failed, type Failure } from "./resolution.ts";
import type { Scope } from "./scope.ts";
import { articles, backdrop, smallWords } from "./small-words.ts";
import { folded, typedText, type Token } from "./tokens.ts";
import { singularsOf } from "./word-forms.ts";

/** Whether the room's description has the phrase's noun. */
export function isDescribed(scope: Scope, tokens: readonly Token[]): boolean {
  const noun = tokens.at(-1)?.word ?? "";
  const isIt = (word: string): boolean =>
    word === noun || singularsOf(word).includes(noun);
  return !smallWords.has(noun) && scope.described().some(isIt);
}

/** The words name nothing in sight. Most such readings lose to another, so only `explained` looks for the reason. */
export function unseen(tokens: readonly Token[]): Failure {
  return failed("cannotSee", tokens);
}

/** A failure as the player is told it. For `unseen` words, the answer is the same whether or not they name something elsewhere. */
export function explained(scope: Scope, failure: Failure): Failure {
  return failure.message === "cannotSee"
    ? { ...whyUnseen(scope, failure.tokens), verb: failure.verb }
    : failure;
}

function whyUnseen(scope: Scope, tokens: readonly Token[]): Failure {
  const start = tokens.findIndex((token) => !articles.has(token.word));
  const named = tokens.slice(Math.max(0, start));
  const values = { words: typedText(named) };
  if (!isLit(scope.story)) {
    return failed("tooDarkToFind", named, values);
  }
  const adjectives = folded(named).slice(0, -1);
  const isInProse =
    isDescribed(scope, named) &&
    adjectives.every((word) => scope.described().includes(word));
  const isScenery = isInProse || backdrop.has(folded(named).join(" "));
  return failed(isScenery ? "onlyScenery" : "cannotSee", named, values);
}
