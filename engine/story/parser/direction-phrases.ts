import { directionWords } from "../directions.ts";
import { keyOf } from "./tokens.ts";
import type { WordLists } from "./verb-words.ts";

/** Which words stand for which direction, with those that a pack adds. */
export class DirectionPhrases {
  readonly byPhrase = new Map<string, string>();
  /** By first word: how many words its longest phrase has. */
  readonly lengths = new Map<string, number>();
  /** The first word of each direction. */
  readonly labels = new Map<string, string>();

  constructor(added: WordLists = {}) {
    for (const [name, words] of [directionWords, added].flatMap((lists) =>
      Object.entries(lists),
    )) {
      const direction = this.directionOf(name);
      this.labels.set(direction, words[0] ?? direction);
      for (const word of words) {
        const phrase = keyOf(word);
        const [first = "", ...rest] = phrase.split(" ");
        const longest = this.lengths.get(first) ?? 0;
        this.byPhrase.set(phrase, direction);
        this.lengths.set(first, Math.max(longest, 1 + rest.length));
      }
    }
  }

  /** Turns an author's `N` or `north-east` into the direction's id. A word that names no direction is its own. */
  readonly directionOf = (word: string): string =>
    this.byPhrase.get(word) ?? this.byPhrase.get(keyOf(word)) ?? word;
}
