import type { Answer } from "../actions/reactions.ts";
import { isPerson } from "../actions/verb.ts";
import type { Thing } from "../world/things.ts";
import { isCommandName } from "./grammar.ts";
import { Matches, type Match } from "./matches.ts";
import type { Pronouns } from "./pronouns.ts";
import {
  actsOf,
  blankReading,
  sense,
  type Interpretation,
  type Reading,
} from "./reading.ts";
import {
  failed,
  fruitless,
  type Ambiguity,
  type Failure,
  type Picks,
} from "./resolution.ts";
import type { Scope } from "./scope.ts";
import { mostSense, Slots, testFor } from "./slots.ts";
import { typedText, type Token } from "./tokens.ts";
import { spells } from "./topics.ts";
import { explained } from "./unseen.ts";

/** The first measure of an interpretation, from worst to best. Within a tier, sense decides. */
const tier = {
  failed: 0,
  /** One object, which is not really where the player says it is. */
  misplaced: 1,
  /** The first object was found and the second was not, which beats reading the second as a place. */
  halfFound: 2,
  /** A room that has not been visited. */
  unknown: 3,
  unfinished: 4,
  /** An object named by its place, as in `the key on the table`. */
  located: 5,
  plain: 6,
};

/** What an author's reaction to a reading adds to its sense. */
const answered = { single: 1.5, pair: 2.5 };

/** With these, a word that is not found more likely names a thing than a room. */
const saidOfThings = new Set(["enter", "find", "get", "move"]);

/** A thing in sight comes before these, so that `read the map` reads a real one. */
const panes = new Set(["map", "quests", "menu", "help", "exits", "score"]);

interface Ranked {
  readonly result: Interpretation;
  /** Compared from the left; higher is better. */
  readonly rank: readonly [tier: number, ...number[]];
}

function better(
  first: Ranked | undefined,
  second: Ranked | undefined,
): Ranked | undefined {
  if (!first || !second) {
    return first ?? second;
  }
  for (let index = 0; index < second.rank.length; index++) {
    const lead = (second.rank[index] ?? 0) - (first.rank[index] ?? 0);
    if (second.rank[index] !== first.rank[index]) {
      return lead > 0 ? second : first;
    }
  }
  return first;
}

/** A form that counts only with a reaction needs one that names all its parts, not a catch-all. */
function isMeantFor(
  answer: Answer,
  { words, second }: Reading,
  literals: number,
): boolean {
  if (words === undefined) {
    return !second || answer.with !== undefined;
  }
  // A line with no verb at all must be the password and nothing else.
  return (
    answer.words?.some((password) => literals > 0 || spells(words, password)) ??
    false
  );
}

function tierOf({ located, second, sense: own }: Reading): number {
  if (own === sense.unknown) {
    return tier.unknown;
  }
  if (located === undefined) {
    return tier.plain;
  }
  return located === "loosely" && !second ? tier.misplaced : tier.located;
}

/** Finds the best reading of one command, among all the patterns that its words fit. */
export class Interpreter {
  private readonly slots: Slots;

  /** Free text stops at `cuts`, the tokens where the next command may begin. */
  constructor(
    private readonly scope: Scope,
    pronouns: Pronouns,
    private readonly picks: Picks,
    cuts: readonly (Token | undefined)[],
  ) {
    this.slots = new Slots(scope, pronouns, picks, cuts, (order) =>
      this.interpret(order),
    );
  }

  interpret(tokens: readonly Token[]): Interpretation {
    const [first] = tokens;
    if (!first) {
      return failed("noWords", tokens);
    }
    const unfinished = (): Match[] => this.matches(first.word, tokens, false);
    let best = this.best(this.matches(first.word, tokens), tokens);
    if (best?.rank[0] === tier.plain) {
      return best.result;
    }
    const unled = this.best(this.matches("", tokens), tokens);
    const isNounAlone =
      unled?.result.kind === "read" &&
      unled.result.verb === "examine" &&
      tokens.length === 1;
    // A lone `light` asks what to light, even with a light in sight.
    if (
      unled &&
      unled.result.kind !== "failed" &&
      !(isNounAlone && this.isVerbAlone(unfinished(), unled.result))
    ) {
      best = better(best, unled);
    }
    if (!best || best.rank[0] <= tier.unfinished) {
      best = better(best, this.best(unfinished(), tokens));
    }
    if (best) {
      const { result } = best;
      return result.kind === "failed" ? explained(this.scope, result) : result;
    }
    const rest = tokens.slice(1);
    return this.scope.story.lexicon.isVerb(first.word) && rest.length > 0
      ? failed("notUnderstood", rest, {
          understood: first.typed,
          rest: typedText(rest),
        })
      : failed("unknownVerb", [first], { word: first.typed });
  }

  /** Whether a word that is both a verb and a noun has something else to be done to. */
  private isVerbAlone(led: readonly Match[], noun: Interpretation): boolean {
    const { story } = this.scope;
    const named = noun.kind === "read" ? noun.objects : [];
    return led.some(({ pattern, missing }) => {
      const test =
        missing?.slot === "X" && missing.lead.length === 0
          ? testFor(pattern.verb, "X")
          : undefined;
      return (
        test &&
        this.scope
          .things()
          .some(({ thing }) => !named.includes(thing) && test(story, thing))
      );
    });
  }

  private matches(
    word: string,
    tokens: readonly Token[],
    isWhole = true,
  ): Match[] {
    const patterns = this.scope.story.lexicon.patternsFrom(
      word,
      tokens[1]?.word,
    );
    return new Matches(patterns, tokens, isWhole).found;
  }

  private best(
    matches: readonly Match[],
    tokens: readonly Token[],
  ): Ranked | undefined {
    let best: Ranked | undefined;
    for (const match of matches) {
      if (!best || !this.isOutranked(match, best)) {
        best = better(best, this.rank(match, tokens));
      }
    }
    return best;
  }

  /** Whether the match would lose whatever its words mean, so that they need not be looked up. */
  private isOutranked(
    { pattern, spans, missing }: Match,
    { rank }: Ranked,
  ): boolean {
    const slot = spans.length === 1 && !missing ? spans[0]?.[0] : undefined;
    return (
      slot !== undefined &&
      rank[0] === tier.plain &&
      !this.scope.story.lexicon.isAnswered(pattern.verb) &&
      mostSense(pattern.verb, slot) < (rank[1] ?? 0)
    );
  }

  private rank(match: Match, tokens: readonly Token[]): Ranked | undefined {
    const { verb, needsReaction } = match.pattern;
    if (needsReaction && !this.scope.story.lexicon.isAnswered(verb)) {
      return undefined;
    }
    const literals = match.spans.reduce(
      (count, [, from, to]) => count - (to - from),
      tokens.length,
    );
    const isAction = !isCommandName(verb) || needsReaction;
    let reading = blankReading(
      verb,
      isAction,
      panes.has(verb) ? sense.unsuited - sense.nudge : sense.possible,
      match.preposition,
    );
    let question: Ambiguity | undefined;
    for (const [index, span] of match.spans.entries()) {
      const filled = this.slots.fill(reading, tokens, span);
      if (!filled || (filled.kind !== "read" && needsReaction)) {
        return undefined;
      }
      if (filled.kind === "failed") {
        return this.rankFailure(filled, match, index, literals, tokens);
      }
      if (filled.kind === "ambiguous") {
        question ??= filled;
      } else {
        reading = filled;
      }
    }
    if (match.missing && reading.located === "loosely") {
      return undefined;
    }
    if (question) {
      return {
        result: question,
        rank: [
          match.missing ? tier.unfinished : tierOf(reading),
          sense.loose,
          1,
          literals,
        ],
      };
    }
    const result = this.complete(reading, match, tokens);
    if (result?.kind === "read") {
      return this.rankReading(result, needsReaction, literals);
    }
    const asksForThing =
      match.missing?.slot === "X" || match.missing?.slot === "Y";
    const isDirect = match.missing?.lead.length === 0;
    return (
      result && {
        result,
        rank: [
          tier.unfinished,
          sense.unsuited,
          literals,
          Number(isDirect),
          Number(asksForThing),
        ],
      }
    );
  }

  private rankFailure(
    failure: Failure,
    match: Match,
    index: number,
    literals: number,
    tokens: readonly Token[],
  ): Ranked {
    const slot = match.spans[index]?.[0];
    const roomAptness = saidOfThings.has(tokens[0]?.word ?? "") ? 1 : 3;
    const aptness = slot === "WAY" ? 0 : slot === "ROOM" ? roomAptness : 2;
    const isSecond = index > 0 && literals > 1 && !match.missing;
    return {
      result: { ...failure, verb: match.pattern.verb },
      rank: [
        isSecond ? tier.halfFound : tier.failed,
        Number(failure.understood ?? false),
        literals,
        aptness,
        -match.pattern.parts.length,
      ],
    };
  }

  private rankReading(
    reading: Reading,
    needsReaction: boolean,
    literals: number,
  ): Ranked | undefined {
    const { reactions, world } = this.scope.story;
    const act = actsOf(reading)[0];
    const answer =
      act && reading.isAction && !act.actor
        ? reactions.findOwn(act, world.room())
        : undefined;
    const isAboutBoth =
      answer?.with !== undefined && reading.second !== undefined;
    if (needsReaction && !(answer && isMeantFor(answer, reading, literals))) {
      return undefined;
    }
    const bonus = isAboutBoth ? answered.pair : answer ? answered.single : 0;
    return {
      result: reading,
      rank: [
        tierOf(reading),
        reading.sense + bonus,
        Number(!needsReaction),
        literals,
      ],
    };
  }

  /** Fills in the only person in sight or the only quest that fits, or else asks for what is missing. */
  private complete(
    reading: Reading,
    { missing }: Match,
    tokens: readonly Token[],
  ): Interpretation | undefined {
    const { verb, objects } = reading;
    const isUnaddressed = verb === "ask" && objects.length === 0 && !missing;
    const slot = isUnaddressed ? "X" : missing?.slot;
    if (slot === undefined) {
      return reading;
    }
    if (slot === "QUEST") {
      return this.slots.fill(reading, tokens, [slot, 0, 0]);
    }
    const wantsPerson =
      (slot === "X" || slot === "Y") && testFor(verb, slot) === isPerson;
    const isLastPart =
      isUnaddressed || verb === "talk" || (slot === "Y" && objects.length > 0);
    if (wantsPerson && isLastPart) {
      return this.address(reading, slot, tokens);
    }
    return slot === "LINE"
      ? undefined
      : { kind: "gap", verb, slot, lead: missing?.lead ?? [], wantsPerson };
  }

  private address(
    reading: Reading,
    slot: "X" | "Y",
    [at]: readonly Token[],
  ): Interpretation | undefined {
    const { scope, picks } = this;
    const partner = scope.story.conversation.partner();
    const people = scope
      .things()
      .filter(({ thing }) =>
        partner ? thing === partner : thing.kind === "person",
      );
    const picked = at && people.find(({ id }) => picks.get(at)?.includes(id));
    const person: Thing | undefined = (
      picked ?? (people.length === 1 ? people[0] : undefined)
    )?.thing;
    if (person) {
      const assumed = { ...reading, assumed: picked ? undefined : person };
      return slot === "X"
        ? { ...assumed, objects: [person] }
        : { ...assumed, second: person };
    }
    if (people.length === 0) {
      return fruitless("nobodyHere");
    }
    return at && { kind: "ambiguous", of: "thing", candidates: people, at };
  }
}
