import { grammars } from "./grammar.ts";
import { keyOf } from "./tokens.ts";

export type WordLists = Readonly<Record<string, readonly string[]>>;

/** Which words stand for which action or command, with those that a pack adds. */
export class VerbWords {
  private readonly phrases = new Map<string, readonly string[]>();
  private readonly near = new Map<string, readonly string[]>();
  private readonly verbsByPhrase = new Map<string, string>();

  constructor(added: WordLists = {}) {
    for (const [verb, { words, near }] of grammars) {
      this.add(verb, words.split(", "));
      this.near.set(verb, near?.split(", ") ?? []);
    }
    for (const [verb, words] of Object.entries(added)) {
      this.add(this.actionOf(verb), words);
    }
  }

  /** The action or command that an author's word stands for. A word that we lack is its own verb. */
  actionOf(word: string): string {
    if (grammars.has(word)) {
      return word;
    }
    const key = keyOf(word.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
    return (
      this.verbsByPhrase.get(key) ??
      this.verbsByPhrase.get(key.replace(/ (about|to)$/u, "")) ??
      key
    );
  }

  isKnown(word: string): boolean {
    return (
      this.phrases.has(this.actionOf(word)) ||
      [...this.near.values()].some((words) => words.includes(word))
    );
  }

  /** The pack's words come first. */
  wordsOf(verb: string): readonly string[] {
    return [
      ...(this.phrases.get(verb) ?? [verb]),
      ...(this.near.get(verb) ?? []),
    ];
  }

  /** Every id and every word. */
  all(): string[] {
    return [...this.phrases.keys(), ...this.verbsByPhrase.keys()];
  }

  private add(verb: string, words: readonly string[]): void {
    this.phrases.set(verb, [
      ...words,
      ...(this.phrases.get(verb) ?? (grammars.has(verb) ? [] : [verb])),
    ]);
    for (const word of words) {
      this.verbsByPhrase.set(keyOf(word), verb);
    }
  }
}
