import type { Lexicon } from "./lexicon.ts";
import { articles } from "./small-words.ts";
import { isPunctuation } from "./tokens.ts";
import { singularsOf } from "./word-forms.ts";

/** The words by which something can be called. */
export interface Naming {
  /** Its name and each alias, without a leading article. */
  readonly phrases: readonly (readonly string[])[];
  readonly words: ReadonlySet<string>;
  /** The nouns among the words: `lamp` in `oil lamp`, `jar` and `honey` in `jar of honey`. */
  readonly nouns: ReadonlySet<string>;
  /** What is left of each noun that may be a plural, without its `s` or `es`. */
  readonly stems: readonly string[];
}

/** A thing, room, exit or quest that the player might mean. */
export interface Candidate {
  readonly id: string;
  readonly naming: Naming;
}

/** How well some words fit a naming. */
export const fit = {
  none: 0,
  adjective: 1,
  plural: 2,
  noun: 3,
  name: 4,
} as const;

const joints = new Set([
  "of",
  "the",
  "with",
  "in",
  "on",
  "to",
  "for",
  "and",
  ",",
  ".",
]);

export function withoutLeadingArticles(
  words: readonly string[],
): readonly string[] {
  const first = words.findIndex((word) => !articles.has(word));
  return first > 0 ? words.slice(first) : words;
}

function isPluralOf({ nouns }: Naming, word: string): boolean {
  const singulars = singularsOf(word);
  return singulars.length > 0 && singulars.some((one) => nouns.has(one));
}

function fitOfPlural(
  { words: known }: Naming,
  words: readonly string[],
  plural: string,
): number {
  return words.every((word) => word === plural || known.has(word))
    ? fit.plural
    : fit.none;
}

function isName({ phrases }: Naming, words: readonly string[]): boolean {
  const name = phrases[0] ?? [];
  return (
    name.length === words.length &&
    name.every((word, index) => word === words[index])
  );
}

export function fitOf(naming: Naming, words: readonly string[]): number {
  const { words: known, nouns, stems } = naming;
  let best: number = fit.none;
  for (const word of words) {
    if (known.has(word)) {
      best = Math.max(
        best,
        nouns.has(word)
          ? fit.noun
          : joints.has(word)
            ? fit.none
            : fit.adjective,
      );
    } else if (isPluralOf(naming, word)) {
      return fitOfPlural(naming, words, word);
    } else if (stems.includes(word)) {
      best = Math.max(best, fit.adjective);
    } else if (!articles.has(word)) {
      return fit.none;
    }
  }
  return isName(naming, words) ? fit.name : best;
}

/** Works out namings, and remembers them by their text. */
export class Namings {
  private readonly known = new Map<string, Naming>();

  constructor(private readonly lexicon: Lexicon) {}

  of(name: string, aliases: readonly string[] = []): Naming {
    const key = aliases.length > 0 ? `${name}\n${aliases.join("\n")}` : name;
    let naming = this.known.get(key);
    if (!naming) {
      const phrases = [name, ...aliases].map((text) => {
        const words = this.lexicon.tokenise(text).map((token) => token.word);
        return withoutLeadingArticles(
          words.slice(
            0,
            words.findLastIndex((word) => !isPunctuation(word)) + 1,
          ),
        );
      });
      const nouns = phrases.flatMap((words) =>
        words.filter(
          (word, index) =>
            !joints.has(word) && joints.has(words[index + 1] ?? "."),
        ),
      );
      naming = {
        phrases,
        words: new Set(phrases.flat()),
        nouns: new Set(nouns),
        stems: nouns.flatMap((noun) =>
          ["s", "es"]
            .filter((ending) => noun.endsWith(ending))
            .map((ending) => noun.slice(0, -ending.length)),
        ),
      };
      this.known.set(key, naming);
    }
    return naming;
  }
}
