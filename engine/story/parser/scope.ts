import type { Text } from "../../rules/fields.ts";
import { addToGroup } from "../../rules/groups.ts";
import { isLiteral } from "../../rules/template.ts";
import type { QuestName, Story } from "../story.ts";
import { inScope, isLit } from "../world/sight.ts";
import type { Thing } from "../world/things.ts";
import { Gazetteer } from "./gazetteer.ts";
import { Namings, type Candidate } from "./naming.ts";
import { wordsOf } from "./tokens.ts";

export interface ThingCandidate extends Candidate {
  readonly thing: Thing;
}

const textsKept = 256;

/** What the parser knows of a game's nouns. It is filled as it is needed, and kept. */
export class Nouns {
  readonly namings: Namings;
  /** The things whose names never change. */
  private readonly steady = new Map<Thing, ThingCandidate>();
  private readonly prose = new Map<string, readonly string[]>();
  private places: Gazetteer | undefined;
  private thingsByWord: Map<string, ThingCandidate[]> | undefined;

  constructor(private readonly story: Story) {
    this.namings = new Namings(story.lexicon);
  }

  gazetteer(): Gazetteer {
    return (this.places ??= new Gazetteer(this.story, this.namings));
  }

  candidate(thing: Thing): ThingCandidate {
    let candidate = this.steady.get(thing);
    if (!candidate) {
      const naming = this.namings.of(
        this.story.names.bare(thing),
        thing.aliases,
      );
      candidate = { id: thing.id, thing, naming };
      if (isLiteral(thing.name)) {
        this.steady.set(thing, candidate);
      }
    }
    return candidate;
  }

  wordsOf(text: string): readonly string[] {
    const words = this.prose.get(text) ?? wordsOf(text);
    if (this.prose.size >= textsKept) {
      this.prose.clear();
    }
    this.prose.set(text, words);
    return words;
  }

  /** Whether the word names anything in the game, seen or not. Such a word is no typo. */
  has(word: string): boolean {
    return this.byWord().has(word) || this.gazetteer().has(word);
  }

  /** Whether one thing in the game, seen or not, has all these words. */
  hasNamed(words: readonly string[]): boolean {
    return this.named(words).length > 0;
  }

  /** The things in the game, seen or not, that have all these words. */
  named(words: readonly string[]): ThingCandidate[] {
    const things = this.byWord().get(words.at(-1) ?? "") ?? [];
    return things.filter(({ naming }) =>
      words.every((word) => naming.words.has(word)),
    );
  }

  private byWord(): Map<string, ThingCandidate[]> {
    if (!this.thingsByWord) {
      this.thingsByWord = new Map();
      for (const thing of this.story.world.things.values()) {
        const candidate = this.candidate(thing);
        for (const word of candidate.naming.words) {
          addToGroup(this.thingsByWord, word, candidate);
        }
      }
    }
    return this.thingsByWord;
  }
}

/** What the player can refer to at one moment. */
export class Scope {
  private seen: ThingCandidate[] | undefined;
  private exits: Candidate[] | undefined;
  private prose: readonly string[] | undefined;
  private sighted: Set<string> | undefined;

  constructor(
    readonly story: Story,
    readonly nouns: Nouns,
  ) {}

  things(): readonly ThingCandidate[] {
    return (this.seen ??= inScope(this.story).map((thing) =>
      this.nouns.candidate(thing),
    ));
  }

  /** The exits, by direction: an author's own word for one, and its name if it can be seen. */
  ways(): readonly Candidate[] {
    const { exits, world, lexicon, rules } = this.story;
    this.exits ??= exits.all(world.room()).map(({ direction, exit }) => {
      const label = lexicon.directionLabel(direction);
      const name =
        exit.name === undefined ? label : rules.narrator.plain(exit.name);
      return { id: direction, naming: this.nouns.namings.of(name, [label]) };
    });
    return this.exits;
  }

  quests(): (Candidate & QuestName)[] {
    return this.story.host.quests().map((quest) => ({
      ...quest,
      naming: this.nouns.namings.of(quest.title, [quest.id]),
    }));
  }

  /** The words of a text as it reads now. */
  wordsIn(text: Text | undefined): readonly string[] {
    return text === undefined
      ? []
      : this.nouns.wordsOf(this.story.rules.narrator.plain(text));
  }

  /** The words of the room's description. */
  described(): readonly string[] {
    const room = this.story.world.room();
    return (this.prose ??= this.wordsIn(
      isLit(this.story) ? room.description : room.darkDescription,
    ));
  }

  /** The words of everything that the player knows to be here. */
  wordsInSight(): ReadonlySet<string> {
    if (!this.sighted) {
      this.sighted = new Set();
      for (const { naming } of [...this.things(), ...this.ways()]) {
        naming.words.forEach((word) => this.sighted?.add(word));
      }
    }
    return this.sighted;
  }

  /** Whether it is one of those, or in the name of a visited room. */
  isFamiliar(word: string): boolean {
    return (
      this.wordsInSight().has(word) || this.nouns.gazetteer().isKnown(word)
    );
  }
}
