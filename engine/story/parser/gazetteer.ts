import { addToGroup } from "../../rules/groups.ts";
import type { Room } from "../schema.ts";
import type { Story } from "../story.ts";
import type { Candidate, Namings } from "./naming.ts";
import { singularsOf } from "./word-forms.ts";

/** Finds rooms by the words of their names, without going through them all. */
export class Gazetteer {
  private readonly roomsByWord = new Map<string, Room[]>();
  /** Rooms whose names change in play, and so cannot be indexed. */
  private readonly changing: Room[] = [];

  constructor(
    private readonly story: Story,
    private readonly namings: Namings,
  ) {
    for (const room of story.world.rooms.values()) {
      if (typeof room.name !== "string" || room.name.includes("{")) {
        this.changing.push(room);
        continue;
      }
      for (const word of this.candidate(room).naming.words) {
        addToGroup(this.roomsByWord, word, room);
      }
    }
  }

  /** The rooms that these words could name, visited or not. */
  near(words: readonly string[]): Candidate[] {
    let rarest: readonly Room[] | undefined;
    for (const word of words) {
      const rooms = this.roomsWith(word);
      if (rooms && (!rarest || rooms.length < rarest.length)) {
        rarest = rooms;
      }
    }
    return (rarest ?? [])
      .concat(this.changing)
      .map((room) => this.candidate(room));
  }

  /** The rooms with the word in their name, or else its singular, or else its plural. */
  private roomsWith(word: string): readonly Room[] | undefined {
    const { roomsByWord } = this;
    const form = roomsByWord.has(word)
      ? word
      : singularsOf(word).find((singular) => roomsByWord.has(singular));
    return roomsByWord.get(form ?? `${word}s`);
  }

  /** Whether the word is in the name of a visited room. */
  isKnown(word: string): boolean {
    const isVisited = ({ id }: Room): boolean =>
      this.story.world.visited.get(id);
    return (
      (this.roomsByWord.get(word)?.some(isVisited) ?? false) ||
      this.changing.some(
        (room) =>
          isVisited(room) && this.candidate(room).naming.words.has(word),
      )
    );
  }

  /** Those of such words that pass a test. */
  known(passes: (word: string) => boolean): string[] {
    const changing = this.changing.flatMap((room) => [
      ...this.candidate(room).naming.words,
    ]);
    return [...this.roomsByWord.keys(), ...changing].filter(
      (word) => passes(word) && this.isKnown(word),
    );
  }

  has(word: string): boolean {
    return this.roomsByWord.has(word);
  }

  candidate(room: Room): Candidate {
    return {
      id: room.id,
      naming: this.namings.of(this.story.names.bare(room), room.aliases),
    };
  }
}
