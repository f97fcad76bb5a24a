import type { Text } from "../../rules/fields.ts";
import type { QuestName, Story } from "../story.ts";
import { inScope, isLit } from "../world/sight.ts";
import type { Thing } from "../world/things.ts";
import { Gazetteer } from "./gazetteer.ts";
import { Namings, type Candidate } from "./naming.ts";
import { wordsOf } from "./tokens.ts";

export interface ThingCandidate extends Candidate {
  readonly thing: Thing;
}

/** What the parser knows of a game's nouns. It is filled as it is needed, and kept. */
export class Nouns {
  readonly namings: Namings;
  private places: Gazetteer | undefined;
  private everyWord: Set<string> | undefined;

  constructor(private readonly story: Story) {
    this.namings = new Namings(story.lexicon);
  }

  gazetteer(): Gazetteer {
    return (this.places ??= new Gazetteer(this.story, this.namings));
  }

  candidate(thing: Thing): ThingCandidate {
    return {
      id: thing.id,
      thing,
      naming: this.namings.of(this.story.names.bare(thing), thing.aliases),
    };
  }

  /** Whether the word names anything in the game, seen or not. Such a word is no typo. */
  has(word: string): boolean {
    this.everyWord ??= new Set(
      [...this.story.world.things.values()].flatMap((thing) => [
        ...this.candidate(thing).naming.words,
      ]),
    );
    return this.everyWord.has(word) || this.gazetteer().has(word);
  }
}

/** What the player can refer to at one moment. */
export class Scope {
  private seen: ThingCandidate[] | undefined;
  private prose: string[] | undefined;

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
  ways(): Candidate[] {
    const { exits, world, lexicon, rules } = this.story;
    return exits.all(world.room()).map(({ direction, exit }) => {
      const label = lexicon.directionLabel(direction);
      const name =
        exit.name === undefined ? label : rules.narrator.plain(exit.name);
      return { id: direction, naming: this.nouns.namings.of(name, [label]) };
    });
  }

  quests(): (Candidate & QuestName)[] {
    return this.story.host.quests().map((quest) => ({
      ...quest,
      naming: this.nouns.namings.of(quest.title, [quest.id]),
    }));
  }

  /** The words of a text as it reads now. */
  wordsIn(text: Text | undefined): string[] {
    return text === undefined
      ? []
      : wordsOf(this.story.rules.narrator.plain(text));
  }

  /** The words of the room's description. */
  described(): string[] {
    const room = this.story.world.room();
    return (this.prose ??= this.wordsIn(
      isLit(this.story) ? room.description : room.darkDescription,
    ));
  }

  /** The words of everything that the player knows to be here. */
  wordsInSight(): string[] {
    return [...this.things(), ...this.ways()].flatMap(({ naming }) => [
      ...naming.words,
    ]);
  }
}
