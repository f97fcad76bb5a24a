import type { Catalogue } from "../rules/catalogue.ts";
import type { Rules } from "../rules/rules.ts";
import type { Table } from "../rules/state.ts";
import type { TraceEntry } from "../rules/trace.ts";
import { Reactions } from "./actions/reactions.ts";
import { Stages } from "./actions/stages.ts";
import { RoomMap } from "./map/room-map.ts";
import { storyMessages, type StoryMessage } from "./messages.ts";
import type { Lexicon } from "./parser/lexicon.ts";
import { Conversation } from "./people/conversation.ts";
import { Walkers } from "./people/walkers.ts";
import type { Reaction } from "./schema.ts";
import type { MapPosition } from "./view.ts";
import { storyVocabulary } from "./vocabulary.ts";
import { Exits } from "./world/exits.ts";
import { Names } from "./world/names.ts";
import { isLit } from "./world/sight.ts";
import type { Cast, Thing } from "./world/things.ts";
import { World } from "./world/world.ts";

export interface StoryContent extends Cast {
  /** Those of the game as a whole. */
  readonly reactions?: readonly Reaction[];
  readonly lexicon: Lexicon;
  /** Where each room lies on the map, in the order of `rooms`. */
  readonly layout: () => readonly MapPosition[];
}

/** What a story needs to know of the other features. */
export interface StoryHost {
  /** Whether the player is in a scenario, and sees nothing of the room. */
  isAway(): boolean;
  /** Whether some objective counts this event. */
  isCounted(event: string): boolean;
  /** Whether some rule is waiting for this item to be given to this person. */
  isGiftWanted(item: Thing, person: Thing): boolean;
  /** Every quest, for the commands that name one. */
  quests(): readonly QuestName[];
}

export interface QuestName {
  readonly id: string;
  readonly title: string;
  /** The player knows of it. */
  readonly listed: boolean;
  /** The commands that its state allows. */
  readonly moves: readonly string[];
}

/** The last description of a room: what it showed, and which part of the reply it fills. */
export interface Look {
  readonly lit: boolean;
  readonly from: number;
  readonly to: number;
}

/** The parts of a parser adventure, which its verbs and rules work on. */
export class Story {
  readonly messages: Catalogue<StoryMessage>;
  readonly lexicon: Lexicon;
  readonly world: World;
  readonly names: Names;
  readonly exits: Exits;
  readonly reactions: Reactions;
  readonly stages: Stages;
  readonly conversation: Conversation;
  readonly walkers: Walkers;
  readonly map: RoomMap;
  /** Items that have been moved, and so have lost their `listing`. */
  readonly disturbed: Table<boolean>;
  /** The room that `go back` leads to, or "". */
  readonly cameFrom: Table<string>;
  /** The room last shown, if the player has been moved out of it while away; or "". */
  readonly leftUnseen: Table<string>;
  /** What the current command has met, while an author is watching. */
  trace: TraceEntry[] | undefined;
  lastLook: Look | undefined;
  /** During `give` and in conversation, an item that leaves the stage counts as given away. */
  isHandingOver = false;

  constructor(
    readonly rules: Rules,
    content: StoryContent,
    readonly host: StoryHost,
  ) {
    this.messages = rules.catalogue(storyMessages);
    this.lexicon = content.lexicon;
    this.world = new World(
      rules.state,
      content,
      this.messages.plain("yourself"),
    );
    this.names = new Names(rules.narrator, this.messages);
    this.exits = new Exits(rules, (word) => this.lexicon.directionOf(word));
    this.reactions = new Reactions(this, content.reactions ?? []);
    this.stages = new Stages(this);
    this.conversation = new Conversation(this);
    this.walkers = new Walkers(this);
    this.map = new RoomMap(this, content);
    this.disturbed = rules.state.marks("disturbed", (id) =>
      this.world.things.has(id),
    );
    this.cameFrom = rules.state.texts("cameFrom");
    this.leftUnseen = rules.state.texts("leftUnseen");
    rules.learn<Story>(this, storyVocabulary);
  }

  /** Whether some objective counts the taking or giving of the thing. */
  readonly isCounted = ({ id, tags = [] }: Thing): boolean =>
    [id, ...tags].some(
      (name) =>
        this.host.isCounted(`take:${name}`) ||
        this.host.isCounted(`give:${name}`),
    );

  handOver<Result>(step: () => Result): Result {
    const before = this.isHandingOver;
    this.isHandingOver = true;
    try {
      return step();
    } finally {
      this.isHandingOver = before;
    }
  }

  /** After a load: takes in a state that no turn led to. */
  resume(): void {
    this.world.mend();
    if (this.leftUnseen.is("", "")) {
      this.world.visited.write(this.world.room().id, true);
    }
    for (const room of this.world.visited.differences.keys()) {
      this.map.add(room);
    }
    this.takeBearings();
  }

  /** After state was taken back: the light has not just changed. */
  takeBearings(): void {
    if (!this.rules.narrator.isMute) {
      this.lastLook = { lit: isLit(this), from: 0, to: 0 };
    }
  }
}
