import { verbOf, verbs } from "../actions/table.ts";
import { isPerson, type Test } from "../actions/verb.ts";
import { NounPhrases } from "./noun-phrase.ts";
import type { Match } from "./matches.ts";
import type { Slot } from "./patterns.ts";
import { resolveQuest, resolveRoom, resolveWay } from "./places.ts";
import type { Pronouns } from "./pronouns.ts";
import { sense, type Interpretation, type Reading } from "./reading.ts";
import {
  fruitless,
  type Ambiguity,
  type Failure,
  type Picks,
} from "./resolution.ts";
import type { Scope } from "./scope.ts";
import type { Wanted } from "./simple-nouns.ts";
import { typedText, type Token } from "./tokens.ts";

/** Undefined where the pattern does not apply at all. */
type Filled = Reading | Ambiguity | Failure | undefined;

/** Which things make sense for one of a verb's objects, if the verb cares. */
export function testFor(verb: string, slot: "X" | "Y"): Test | undefined {
  if (verb === "order") {
    return isPerson;
  }
  if (!verbs.has(verb)) {
    return ({ reactions }, thing) =>
      reactions.concerning(thing).some((answer) => answer.verb.includes(verb));
  }
  return slot === "X" ? verbOf(verb).suits : verbOf(verb).suitsSecond;
}

const senseOfExit = sense.possible + 2 * sense.nudge;
const senseOfVisited = sense.possible + sense.nudge;

/** No words give a verb's only slot more sense than this. */
export function mostSense(verb: string, slot: Slot): number {
  switch (slot) {
    case "WAY":
      return senseOfExit;
    case "ROOM":
      return senseOfVisited;
    case "X":
      return testFor(verb, slot) ? sense.suited : sense.possible;
    default:
      return Infinity;
  }
}

/** Works out what the words in a pattern's slots mean. */
export class Slots {
  private readonly nouns: NounPhrases;
  /** Orders do not nest. */
  private isInOrder = false;

  constructor(
    private readonly scope: Scope,
    pronouns: Pronouns,
    private readonly picks: Picks,
    private readonly cuts: readonly (Token | undefined)[],
    private readonly interpret: (order: readonly Token[]) => Interpretation,
  ) {
    this.nouns = new NounPhrases(scope, pronouns, picks);
  }

  /** The reading with one more slot filled. */
  fill(
    reading: Reading,
    line: readonly Token[],
    [slot, from, to]: Match["spans"][number],
  ): Filled {
    const tokens = line.slice(from, to);
    const typed = (): string => typedText(tokens, line[from - 1]?.after);
    const runsOn = (): boolean =>
      tokens.some((token) => this.cuts.includes(token));
    switch (slot) {
      case "X":
      case "Y": {
        const isCrowd =
          reading.verb === "order" && tokens.some(({ word }) => word === ",");
        return isCrowd ? undefined : this.things(reading, slot, tokens);
      }
      case "WAY":
        return this.way(reading, tokens);
      case "ROOM":
        return this.room(reading, tokens, line.slice(0, from));
      case "QUEST": {
        const quest =
          line[0] &&
          resolveQuest(this.scope, reading.verb, tokens, line[0], this.picks);
        return quest?.kind === "found"
          ? { ...reading, target: quest.meant[0]?.id, sense: sense.suited }
          : quest;
      }
      case "LINE":
        return { ...reading, words: typed(), sense: sense.loose };
      case "TEXT":
        return runsOn() ? undefined : this.text(reading, tokens, typed());
      case "ORDER":
        return runsOn() ? undefined : this.order(reading, tokens);
    }
  }

  private wanted(verb: string, test: Test | undefined): Wanted {
    const { story } = this.scope;
    const all = verbOf(verb).all ?? test;
    return {
      verb,
      suits: (thing) => test?.(story, thing) ?? true,
      all: (thing) => (all ? all(story, thing) : !thing.scenery),
    };
  }

  private things(
    reading: Reading,
    slot: "X" | "Y",
    tokens: readonly Token[],
  ): Filled {
    if (tokens.length === 1 && tokens[0]?.word === "the") {
      return undefined;
    }
    const test = testFor(reading.verb, slot);
    const things = this.nouns.resolve(tokens, this.wanted(reading.verb, test));
    if (things.kind !== "found") {
      return things;
    }
    const meant = things.meant.map(({ thing }) => thing);
    const [first] = meant;
    if (!first || (slot === "Y" && meant.length > 1)) {
      return fruitless("oneAtATime", tokens);
    }
    const suits = test?.(this.scope.story, first);
    // In `give Y X`, only a person can tell where one name ends and the next begins.
    if (
      slot === "Y" &&
      reading.objects.length === 0 &&
      test === isPerson &&
      !suits
    ) {
      return undefined;
    }
    const located = things.located ?? reading.located;
    const assumed = things.guessed ? first : reading.assumed;
    if (slot === "Y") {
      // `put all in the box` leaves the box out.
      const others = reading.objects.filter((thing) => thing !== first);
      const objects = others.length > 0 ? others : reading.objects;
      return {
        ...reading,
        objects,
        second: first,
        located,
        assumed,
        sense: reading.sense + (suits ? sense.nudge : 0),
      };
    }
    const own =
      suits === undefined
        ? sense.possible
        : suits
          ? sense.suited
          : sense.unsuited;
    return {
      ...reading,
      objects: meant,
      group: things.group,
      located,
      assumed,
      sense: reading.sense - sense.possible + own,
    };
  }

  private way(reading: Reading, tokens: readonly Token[]): Filled {
    const { exits, world } = this.scope.story;
    const way = resolveWay(this.scope, tokens, this.picks);
    const [meant] = way.kind === "found" ? way.meant : [];
    if (way.kind !== "found" || !meant) {
      return way.kind === "found" ? undefined : way;
    }
    const exists = exits.way(world.room(), meant.id) !== undefined;
    const own = exists ? senseOfExit : sense.possible;
    const doubt = meant.loose
      ? sense.possible - sense.unsuited + sense.nudge
      : 0;
    return { ...reading, direction: meant.id, sense: own - doubt };
  }

  private room(
    reading: Reading,
    tokens: readonly Token[],
    lead: readonly Token[],
  ): Filled {
    const standsAlone = lead.length === 0;
    const mayGuess = lead.some(
      ({ word }) => word === "to" || word === "find" || word === "visit",
    );
    const room = resolveRoom(this.scope, tokens, this.picks, mayGuess);
    const { world } = this.scope.story;
    if (reading.verb !== "travel") {
      const isHere =
        room.kind === "found" &&
        room.meant.some(({ id }) => world.isPlayerIn(id));
      return isHere ? { ...reading, sense: sense.loose } : undefined;
    }
    if (room.kind !== "found") {
      return room;
    }
    const target = room.meant[0]?.id ?? "";
    if (world.visited.get(target)) {
      return { ...reading, target, sense: senseOfVisited };
    }
    // A name alone must not give away that there is such a room.
    return standsAlone
      ? undefined
      : { ...reading, target, sense: sense.unknown };
  }

  /** A topic that names something in sight also reaches the reactions about that thing. */
  private text(
    reading: Reading,
    tokens: readonly Token[],
    words: string,
  ): Reading {
    const topic =
      reading.verb === "ask" || reading.verb === "tell"
        ? this.nouns.resolve(tokens)
        : undefined;
    const [about] =
      topic?.kind === "found" && topic.meant.length === 1 ? topic.meant : [];
    const second = about?.thing.kind === "player" ? undefined : about?.thing;
    return { ...reading, words, second, sense: reading.sense - sense.nudge };
  }

  /** What is said to someone and is no command is speech. */
  private order(
    { objects: [actor] }: Reading,
    tokens: readonly Token[],
  ): Filled {
    if (actor?.kind !== "person" || this.isInOrder) {
      return undefined;
    }
    this.isInOrder = true;
    const order = this.interpret(tokens);
    this.isInOrder = false;
    const words = typedText(tokens);
    const isQuestion = /^(tell|wh)/u.test(tokens[0]?.word ?? "");
    if (
      order.kind !== "read" ||
      !order.isAction ||
      order.verb === "say" ||
      isQuestion
    ) {
      return {
        kind: "read",
        verb: "say",
        objects: [actor],
        words,
        isAction: true,
        sense: sense.possible,
      };
    }
    return { ...order, actor, words, sense: sense.suited };
  }
}
