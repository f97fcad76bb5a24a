import { addToGroup } from "../../rules/groups.ts";
import { anyVerb, type Reaction } from "../schema.ts";
import { DirectionPhrases } from "./direction-phrases.ts";
import { grammars, isCommandName, packForms } from "./grammar.ts";
import {
  byFirstWord,
  bySecondWord,
  compile,
  type Pattern,
} from "./patterns.ts";
import { folded, keyOf, startsWith, tokenise, type Token } from "./tokens.ts";
import { VerbWords, type WordLists } from "./verb-words.ts";

interface Reacting {
  readonly reactions?: readonly Reaction[];
}

/** What a pack adds to the language: its own words, and the verbs that its reactions name. */
export interface PackWords extends Reacting {
  readonly verbs?: WordLists;
  readonly directions?: WordLists;
  readonly words?: WordLists;
  readonly rooms: readonly Reacting[];
  readonly items: readonly Reacting[];
  readonly npcs: readonly Reacting[];
}

/** What the reactions to one verb ask of its forms. */
interface Usage {
  needsObject: boolean;
  takesWay: boolean;
  takesWords: boolean;
}

function packFormsOf(
  verb: string,
  { needsObject, takesWay, takesWords }: Usage,
): string[] {
  const ifAnswered = (forms: readonly string[]): string[] =>
    forms.map((form) => `!${form}`);
  const isOurs = grammars.has(verb);
  return [
    ...(isCommandName(verb)
      ? []
      : isOurs || needsObject
        ? ifAnswered([packForms.alone])
        : [packForms.alone]),
    ...(isOurs ? ifAnswered(packForms.withObjects) : packForms.withObjects),
    ...(takesWay ? ifAnswered(packForms.withWay) : []),
    ...(takesWords
      ? isOurs
        ? ifAnswered(packForms.withWords)
        : packForms.withWords
      : []),
  ];
}

/** The words of one game, and the patterns that they make. */
export class Lexicon {
  private readonly verbs: VerbWords;
  private readonly phrases = new Map<string, readonly (readonly string[])[]>();
  private knownFirst: Set<string> | undefined;
  private readonly directions: DirectionPhrases;
  private readonly wordLabels = new Map<string, string>();
  private readonly translations = new Map<string, string>();
  private readonly usages: ReadonlyMap<string, Usage>;
  private compiled: Map<string, Pattern[]> | undefined;
  private readonly narrowed = new Map<
    string,
    ReturnType<typeof bySecondWord>
  >();

  constructor(pack: PackWords) {
    this.verbs = new VerbWords(pack.verbs);
    this.directions = new DirectionPhrases(pack.directions);
    for (const [word, translations] of Object.entries(pack.words ?? {})) {
      this.wordLabels.set(word, translations[0] ?? word);
      for (const translation of translations) {
        this.translations.set(keyOf(translation), word);
      }
    }
    this.usages = this.usagesIn(pack);
  }

  /** By first word. They wait for the first line, since a game can be shown without them. */
  private get patterns(): ReadonlyMap<string, Pattern[]> {
    return (this.compiled ??= this.compilePatterns());
  }

  /** Whether any reaction in the game names the verb. */
  isAnswered(verb: string): boolean {
    return this.usages.has(verb);
  }

  actionOf(word: string): string {
    return this.verbs.actionOf(word);
  }

  directionOf(word: string): string {
    return this.directions.directionOf(word);
  }

  /** The direction that the tokens begin with, and how many of them name it. */
  directionAt(
    tokens: readonly Token[],
  ): { direction: string; length: number } | undefined {
    const first = tokens[0]?.word ?? "";
    const longest = this.directions.lengths.get(first) ?? 0;
    for (let length = Math.min(longest, tokens.length); length > 0; length--) {
      const phrase =
        length > 1 ? folded(tokens.slice(0, length)).join(" ") : first;
      const direction = this.directions.byPhrase.get(phrase);
      if (direction !== undefined) {
        return { direction, length };
      }
    }
    return undefined;
  }

  directionLabel(direction: string): string {
    return (
      this.directions.labels.get(direction) ?? direction.replaceAll("_", " ")
    );
  }

  verbLabel(verb: string): string {
    return this.verbs.wordsOf(verb)[0] ?? verb;
  }

  wordsOf(verb: string): readonly string[] {
    return this.verbs.wordsOf(verb);
  }

  wordLabel(smallWord: string): string {
    return this.wordLabels.get(smallWord) ?? smallWord;
  }

  /** Splits a line, and puts the pack's small words into the parser's own. */
  tokenise(line: string): Token[] {
    const tokens = tokenise(line);
    if (this.translations.size === 0) {
      return tokens;
    }
    return tokens.map((token) => ({
      ...token,
      word: this.translate(token.word),
    }));
  }

  private translate(word: string): string {
    return this.translations.get(word) ?? word;
  }

  /** The patterns that begin with this word; with "", those that begin with a slot. Given the next word, only those that it may fit. */
  patternsFrom(word: string, next?: string): readonly Pattern[] {
    const patterns = this.patterns.get(word);
    if (!patterns || next === undefined) {
      return patterns ?? [];
    }
    let narrowed = this.narrowed.get(word);
    if (!narrowed) {
      narrowed = bySecondWord(patterns);
      this.narrowed.set(word, narrowed);
    }
    return narrowed.get(next) ?? narrowed.get("") ?? [];
  }

  /** Whether some pattern begins with this word. */
  isVerb(word: string): boolean {
    return word !== "" && this.patterns.has(word);
  }

  allPatterns(): Pattern[] {
    return [...this.patterns.values()].flat();
  }

  beginsWith(tokens: readonly Token[], verb: string): boolean {
    return this.phrasesOf(verb).some((phrase) => startsWith(tokens, phrase));
  }

  /** Every word that a command can begin with. */
  firstWords(): ReadonlySet<string> {
    return (this.knownFirst ??= new Set(
      [...this.patterns.keys(), ...this.directions.byPhrase.keys()].filter(
        (word) => /^\S+$/u.test(word),
      ),
    ));
  }

  /** The engine's verbs, each by its first word. */
  verbLabels(): string[] {
    return [...grammars.keys()].map((verb) => this.verbLabel(verb));
  }

  private phrasesOf(verb: string): readonly (readonly string[])[] {
    let phrases = this.phrases.get(verb);
    if (!phrases) {
      phrases = this.verbs.wordsOf(verb).map((phrase) =>
        keyOf(phrase)
          .split(" ")
          .map((word) => this.translate(word)),
      );
      this.phrases.set(verb, phrases);
    }
    return phrases;
  }

  private compilePatterns(): Map<string, Pattern[]> {
    const patterns = new Map<string, Pattern[]>();
    const add = (verb: string, forms: readonly string[]): void => {
      const compiled = compile(verb, this.phrasesOf(verb), forms);
      for (const [word, pattern] of compiled.flatMap(byFirstWord)) {
        addToGroup(patterns, word, pattern);
      }
    };
    for (const [verb, { forms }] of grammars) {
      add(verb, forms);
    }
    for (const [verb, usage] of this.usages) {
      if (verb !== anyVerb) {
        add(verb, packFormsOf(verb, usage));
      }
    }
    return patterns;
  }

  private usagesIn(pack: PackWords): Map<string, Usage> {
    const usages = new Map<string, Usage>();
    const note = (owners: readonly Reacting[], onThing: boolean): void => {
      for (const reaction of owners.flatMap((owner) => owner.reactions ?? [])) {
        for (const verb of reaction.verb.map((word) => this.actionOf(word))) {
          const usage = usages.get(verb) ?? {
            needsObject: false,
            takesWay: false,
            takesWords: false,
          };
          usage.needsObject ||= onThing || reaction.item !== undefined;
          usage.takesWay ||= reaction.direction !== undefined;
          usage.takesWords ||= reaction.words !== undefined;
          usages.set(verb, usage);
        }
      }
    };
    note([pack, ...pack.rooms], false);
    note([...pack.items, ...pack.npcs], true);
    return usages;
  }
}
