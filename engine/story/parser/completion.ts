import { questVerbs } from "./grammar.ts";
import type { Scope } from "./scope.ts";
import { fold, isBreak, wordsOf, type Token } from "./tokens.ts";

const mostSuggestions = 8;

/** What may follow the words before, with the likeliest first. Nothing unseen is among it. */
function continuations(scope: Scope, before: readonly Token[]): string[] {
  const { lexicon, names, world, exits } = scope.story;
  const directions = exits
    .listed(world.room())
    .map(({ direction }) => lexicon.directionLabel(direction));
  if (before.length === 0) {
    return [...directions, ...lexicon.verbLabels()];
  }
  if (questVerbs.some((verb) => lexicon.beginsWith(before, verb))) {
    return scope
      .quests()
      .flatMap((quest) => (quest.listed ? [quest.title] : []));
  }
  if (
    lexicon.beginsWith(before, "go") ||
    lexicon.beginsWith(before, "travel")
  ) {
    const rooms = [...world.visited.differences.keys()].map((id) =>
      names.bare(world.room(id)),
    );
    return before.length === 1 ? [...directions, ...rooms] : rooms;
  }
  const things = scope.things().map(({ thing }) => thing);
  return [
    ...things.map((thing) => names.bare(thing)),
    ...things.flatMap((thing) => thing.aliases ?? []),
  ];
}

/** The phrase if it begins with these words, or with `inPart`, its rest from the first word that does. */
function restOf(
  phrase: string,
  begun: readonly string[],
  inPart: boolean,
): string | undefined {
  // There may be thousands of places, and most fail this quick test.
  const folded = fold(phrase);
  if (!begun.every((word) => word === "and" || folded.includes(word))) {
    return undefined;
  }
  const words = phrase.split(" ");
  return (inPart ? words : [phrase])
    .map((_, from) => words.slice(from).join(" "))
    .find((rest) => wordsOf(rest).join(" ").startsWith(begun.join(" ")));
}

/** Whole lines that finish the last word of this one. */
export function completeLine(scope: Scope, line: string): string[] {
  const all = scope.story.lexicon.tokenise(line);
  const tokens = all.slice(all.findLastIndex(isBreak) + 1);
  const last = tokens.at(-1);
  if (last?.after !== "") {
    return [];
  }
  const typed = line.toLowerCase();
  const wholeNames = new Set<string>();
  const singleWords = new Set<string>();
  // A name may have begun a few words back, as in `take oil la`.
  for (
    let start = Math.max(0, tokens.length - 4);
    start < tokens.length;
    start++
  ) {
    const lead = line.slice(0, tokens[start]?.start);
    const begun = wordsOf(line.slice(lead.length));
    const wantsParts = (): boolean =>
      start > 0 && singleWords.size < mostSuggestions;
    for (const phrase of continuations(scope, tokens.slice(0, start))) {
      if (wholeNames.size >= mostSuggestions) {
        break;
      }
      const rest = restOf(phrase, begun, wantsParts());
      if (rest !== undefined && (lead + rest).toLowerCase() !== typed) {
        (rest === phrase ? wholeNames : singleWords).add(lead + rest);
      }
    }
  }
  return [...new Set([...wholeNames, ...singleWords])].slice(
    0,
    mostSuggestions,
  );
}
