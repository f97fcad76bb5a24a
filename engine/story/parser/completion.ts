import { questVerbs } from "./grammar.ts";
import type { Scope } from "./scope.ts";
import { isBreak, wordsOf, type Token } from "./tokens.ts";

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

/** Whole lines that finish the last word of this one. */
export function completeLine(scope: Scope, line: string): string[] {
  const all = scope.story.lexicon.tokenise(line);
  const tokens = all.slice(all.findLastIndex(isBreak) + 1);
  const last = tokens.at(-1);
  if (last?.after !== "") {
    return [];
  }
  const wholeNames: string[] = [];
  const singleWords: string[] = [];
  // A name may have begun a few words back, as in `take oil la`.
  for (
    let start = Math.max(0, tokens.length - 4);
    start < tokens.length;
    start++
  ) {
    const begun = wordsOf(line.slice(tokens[start]?.start)).join(" ");
    for (const phrase of continuations(scope, tokens.slice(0, start))) {
      const words = phrase.split(" ");
      const from = words.findIndex((_, index) =>
        wordsOf(words.slice(index).join(" ")).join(" ").startsWith(begun),
      );
      if (from === 0 || (from > 0 && start > 0)) {
        (from === 0 ? wholeNames : singleWords).push(
          line.slice(0, tokens[start]?.start) + words.slice(from).join(" "),
        );
      }
    }
  }
  const typed = line.toLowerCase();
  return [...new Set([...wholeNames, ...singleWords])]
    .filter((one) => one.toLowerCase() !== typed)
    .slice(0, mostSuggestions);
}
