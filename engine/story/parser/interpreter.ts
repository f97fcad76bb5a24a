import type { Answer } from "../actions/reactions.ts";
import { verbOf, verbs } from "../actions/table.ts";
import { isPerson, type Test } from "../actions/verb.ts";
import type { Thing } from "../world/things.ts";
import { isCommandName } from "./grammar.ts";
import { NounPhrases, type Wanted } from "./noun-phrase.ts";
import { matchPattern, type Match, type Slot } from "./patterns.ts";
import { resolveQuest, resolveRoom, resolveWay } from "./places.ts";
import type { Pronouns } from "./pronouns.ts";
import { actsOf, type Interpretation, type Reading } from "./reading.ts";
import {
  failed,
  type Ambiguity,
  type Failure,
  type Picks,
} from "./resolution.ts";
import type { Scope } from "./scope.ts";
import { typedText, type Token } from "./tokens.ts";

/** What a reading scores. */
const sense = {
  absurd: -1,
  unsuited: 0,
  loose: 0.5,
  possible: 1,
  suited: 2,
  answered: 1.5,
  pairAnswered: 1,
};

interface Ranked {
  readonly result: Interpretation;
  /** Compared from the left; higher is better. */
  readonly rank: readonly number[];
}

function isBetter({ rank }: Ranked, other: Ranked | undefined): boolean {
  const differing = rank.findIndex(
    (value, index) => value !== other?.rank[index],
  );
  return !other || (rank[differing] ?? 0) > (other.rank[differing] ?? 0);
}

/** Finds the best reading of one command, among all the patterns that its words fit. */
export class Interpreter {
  private readonly nouns: NounPhrases;

  /** Free text stops at `cuts`, the tokens where the next command may begin. */
  constructor(
    private readonly scope: Scope,
    pronouns: Pronouns,
    private readonly picks: Picks,
    private readonly cuts: ReadonlySet<Token>,
  ) {
    this.nouns = new NounPhrases(scope, pronouns, picks);
  }

  interpret(tokens: readonly Token[]): Interpretation {
    const { lexicon } = this.scope.story;
    const [first] = tokens;
    if (!first) {
      return failed("noWords", tokens);
    }
    const led = this.matches(first.word, tokens);
    const whole = this.best(
      led.filter((match) => !match.missing),
      tokens,
    );
    if (
      whole?.result.kind === "read" &&
      tokens.length > 1 &&
      whole.result.sense >= sense.possible
    ) {
      return whole.result;
    }
    const bare = this.best(
      this.matches("", tokens).filter((match) => !match.missing),
      tokens,
    );
    let best =
      bare && bare.result.kind !== "failed" && isBetter(bare, whole)
        ? bare
        : whole;
    if (
      best?.result.kind !== "read" ||
      best.result.sense < sense.unsuited ||
      (best === bare && best.result.verb === "examine")
    ) {
      const partial = this.best(
        led.filter((match) => match.missing),
        tokens,
      );
      best = partial && isBetter(partial, best) ? partial : best;
    }
    if (best) {
      return best.result;
    }
    return lexicon.patternsFrom(first.word).length > 0 && tokens.length > 1
      ? failed("notUnderstood", tokens.slice(1), {
          understood: first.typed,
          rest: typedText(tokens.slice(1)),
        })
      : failed("unknownVerb", [first], { word: first.typed });
  }

  private matches(word: string, tokens: readonly Token[]): Match[] {
    const matches: Match[] = [];
    for (const pattern of this.scope.story.lexicon.patternsFrom(word)) {
      matchPattern(pattern, tokens, matches);
    }
    return matches;
  }

  private best(
    matches: readonly Match[],
    tokens: readonly Token[],
  ): Ranked | undefined {
    let best: Ranked | undefined;
    for (const match of matches) {
      const ranked = this.rank(match, tokens);
      if (ranked && isBetter(ranked, best)) {
        best = ranked;
      }
    }
    return best;
  }

  private rank(match: Match, tokens: readonly Token[]): Ranked | undefined {
    const { verb, needsReaction, parts } = match.pattern;
    const literals = match.spans.reduce(
      (count, [, from, to]) => count - (to - from),
      tokens.length,
    );
    const isAction = !isCommandName(verb) || needsReaction;
    let reading: Reading = {
      kind: "read",
      verb,
      objects: [],
      preposition: match.preposition,
      isAction,
      sense: sense.possible,
    };
    let question: Ambiguity | undefined;
    for (const [index, [slot, from, to]] of match.spans.entries()) {
      const filled = this.fill(reading, slot, tokens, from, to);
      if (!filled || (filled.kind !== "read" && needsReaction)) {
        return undefined;
      }
      if (filled.kind === "failed") {
        const aptness =
          slot === "WAY"
            ? 0
            : slot === "ROOM" && this.isOfThings(tokens)
              ? 1
              : slot === "ROOM"
                ? 3
                : 2;
        return {
          result: { ...filled, verb },
          rank: [
            0,
            Number(filled.understood ?? false),
            literals + index,
            aptness,
            -parts.length,
          ],
        };
      }
      if (filled.kind === "ambiguous") {
        question ??= filled;
      } else {
        reading = filled;
      }
    }
    if (question) {
      return {
        result: question,
        rank: [2, match.missing ? sense.absurd : sense.loose, literals],
      };
    }
    const completed =
      needsReaction && match.missing
        ? undefined
        : this.complete(reading, match, tokens);
    if (completed?.kind !== "read") {
      return (
        completed && {
          result: completed,
          rank:
            completed.kind === "failed"
              ? [0, 1, literals]
              : [2, sense.absurd / 2, literals],
        }
      );
    }
    const answer = this.answerTo(completed);
    const isSpecific =
      answer !== undefined && (!completed.second || answer.with !== undefined);
    if (needsReaction && !isSpecific) {
      return undefined;
    }
    const bonus =
      (answer ? sense.answered : 0) +
      (answer?.with && completed.second ? sense.pairAnswered : 0);
    return {
      result: completed,
      rank: [2, completed.sense + bonus, Number(!needsReaction), literals],
    };
  }

  /** `enter` and `find` are said of things more often than of rooms. */
  private isOfThings([first]: readonly Token[]): boolean {
    return (
      first?.word === "enter" ||
      first?.word === "find" ||
      first?.word === "get" ||
      first?.word === "move"
    );
  }

  private answerTo(reading: Reading): Answer | undefined {
    const { reactions, world } = this.scope.story;
    const [act] = actsOf(reading);
    return act && reading.isAction && !act.actor
      ? reactions.findOwn(act, world.room())
      : undefined;
  }

  private testFor(verb: string, slot: Slot): Test | undefined {
    if (verb === "order") {
      return isPerson;
    }
    if (!verbs.has(verb)) {
      return ({ reactions }, thing) =>
        reactions
          .concerning(thing)
          .some((answer) => answer.verb.includes(verb));
    }
    return slot === "X" ? verbOf(verb).suits : verbOf(verb).suitsSecond;
  }

  private wanted({ verb }: Reading, slot: Slot): Wanted {
    const { story } = this.scope;
    const test = this.testFor(verb, slot);
    const all = verbOf(verb).all ?? test;
    return {
      verb,
      suits: (thing) => test?.(story, thing) ?? true,
      all: (thing) => (all ? all(story, thing) : !thing.scenery),
    };
  }

  private fill(
    reading: Reading,
    slot: Slot,
    all: readonly Token[],
    from: number,
    to: number,
  ): Reading | Ambiguity | Failure | undefined {
    const { scope, picks } = this;
    const tokens = all.slice(from, to);
    switch (slot) {
      case "X":
      case "Y":
        return this.fillThings(reading, slot, tokens);
      case "WAY": {
        const way = resolveWay(scope, tokens, picks);
        if (way.kind !== "found") {
          return way;
        }
        const [{ id, loose } = { id: "" }] = way.meant;
        const exists =
          scope.story.exits.way(scope.story.world.room(), id) !== undefined;
        return {
          ...reading,
          direction: id,
          sense: loose
            ? exists
              ? sense.loose
              : sense.unsuited - 0.25
            : exists
              ? sense.possible + 0.25
              : sense.possible,
        };
      }
      case "ROOM": {
        const room = resolveRoom(scope, tokens, picks);
        if (room.kind !== "found") {
          return room;
        }
        const target = room.meant[0]?.id ?? "";
        const known = scope.story.world.visited.get(target);
        // A name alone must not give away that there is such a room.
        return !known && from === 0
          ? undefined
          : {
              ...reading,
              target,
              sense: known ? sense.possible + 0.125 : sense.absurd,
            };
      }
      case "QUEST":
        return this.fillQuest(reading, tokens, all);
      case "LINE":
        return {
          ...reading,
          words: typedText(tokens, all[from - 1]?.after),
          sense: sense.loose,
        };
      case "TEXT":
        return tokens.some((token) => this.cuts.has(token))
          ? undefined
          : this.fillText(reading, tokens, all[from - 1]?.after);
      case "ORDER":
        return tokens.some((token) => this.cuts.has(token))
          ? undefined
          : this.fillOrder(reading, tokens);
    }
  }

  private fillThings(
    reading: Reading,
    slot: "X" | "Y",
    tokens: readonly Token[],
  ): Reading | Ambiguity | Failure {
    const things = this.nouns.resolve(tokens, this.wanted(reading, slot));
    if (things.kind !== "found") {
      return things;
    }
    const meant = things.meant.map(({ thing }) => thing);
    const [first] = meant;
    if (!first || (slot === "Y" && meant.length > 1)) {
      return { ...failed("oneAtATime", tokens), understood: true };
    }
    const test = this.testFor(reading.verb, slot);
    const own =
      test && (test(this.scope.story, first) ? sense.suited : sense.unsuited);
    if (slot === "Y") {
      const objects = reading.group
        ? reading.objects.filter((thing) => thing !== first)
        : reading.objects;
      const kept = objects.length > 0 ? objects : reading.objects;
      return {
        ...reading,
        objects: kept,
        second: first,
        sense: reading.sense + (own === sense.suited ? 0.25 : 0),
      };
    }
    return {
      ...reading,
      objects: meant,
      group: things.group,
      sense: reading.sense - sense.possible + (own ?? sense.possible),
    };
  }

  private fillQuest(
    reading: Reading,
    tokens: readonly Token[],
    all: readonly Token[],
  ): Reading | Ambiguity | Failure | undefined {
    const [at] = all;
    const quest =
      at && resolveQuest(this.scope, reading.verb, tokens, at, this.picks);
    return quest?.kind === "found"
      ? { ...reading, target: quest.meant[0]?.id, sense: sense.suited }
      : quest;
  }

  /** A topic that names something in sight also reaches the reactions about that thing. */
  private fillText(
    reading: Reading,
    tokens: readonly Token[],
    before: string | undefined,
  ): Reading {
    const topic =
      reading.verb === "ask" || reading.verb === "tell"
        ? this.nouns.resolve(tokens)
        : undefined;
    const [about] =
      topic?.kind === "found" && topic.meant.length === 1 ? topic.meant : [];
    const second = about?.thing.kind === "player" ? undefined : about?.thing;
    return {
      ...reading,
      words: typedText(tokens, before),
      second: second ?? reading.second,
      sense: reading.sense - 0.125,
    };
  }

  private fillOrder(
    { objects: [actor] }: Reading,
    tokens: readonly Token[],
  ): Reading | undefined {
    if (actor?.kind !== "person") {
      return undefined;
    }
    const order = this.interpret(tokens);
    const words = typedText(tokens);
    const spoken: Reading = {
      kind: "read",
      verb: "say",
      objects: [actor],
      words,
      isAction: true,
      sense: sense.possible,
    };
    if (
      order.kind !== "read" ||
      !order.isAction ||
      order.actor ||
      order.verb === "say"
    ) {
      return spoken;
    }
    const isQuestion =
      order.verb === "examine" && /^(tell|wh)/u.test(tokens[0]?.word ?? "");
    return isQuestion
      ? spoken
      : { ...order, actor, words, sense: sense.suited };
  }

  /** Fills in the only person in sight or the only quest that fits, or else asks for what is missing. */
  private complete(
    reading: Reading,
    { missing }: Match,
    tokens: readonly Token[],
  ): Interpretation | undefined {
    const unaddressed =
      reading.verb === "ask" && reading.objects.length === 0 && !missing;
    const slot = unaddressed ? "X" : missing?.slot;
    if (slot === undefined) {
      return reading;
    }
    if (slot === "QUEST") {
      return this.fillQuest(reading, [], tokens);
    }
    const wantsPerson =
      (slot === "X" || slot === "Y") &&
      this.testFor(reading.verb, slot) === isPerson;
    const people = wantsPerson ? this.people() : [];
    const [only] = people;
    const isLast =
      unaddressed ||
      reading.verb === "talk" ||
      (slot === "Y" && reading.objects.length > 0);
    if (wantsPerson && isLast && !only) {
      return { ...failed("nobodyHere", []), understood: true };
    }
    if (only && people.length === 1 && isLast) {
      const assumed = { ...reading, assumed: only };
      return slot === "X"
        ? { ...assumed, objects: [only] }
        : { ...assumed, second: only };
    }
    if (unaddressed) {
      const [at] = tokens;
      const picked = people.find(
        (person) => at && this.picks.get(at)?.includes(person.id),
      );
      const candidates = people.map((person) =>
        this.scope.nouns.candidate(person),
      );
      return picked
        ? { ...reading, objects: [picked] }
        : at && { kind: "ambiguous", of: "thing", candidates, at };
    }
    return slot === "LINE"
      ? undefined
      : {
          kind: "gap",
          verb: reading.verb,
          slot,
          lead: missing?.lead ?? [],
          wantsPerson,
        };
  }

  /** The person being talked to, or else everyone in sight. */
  private people(): Thing[] {
    const partner = this.scope.story.conversation.partner();
    return partner
      ? [partner]
      : this.scope
          .things()
          .map(({ thing }) => thing)
          .filter((thing) => thing.kind === "person");
  }
}
