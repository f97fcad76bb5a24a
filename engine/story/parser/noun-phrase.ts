import { player } from "../schema.ts";
import { isLit } from "../world/sight.ts";
import type { Thing } from "../world/things.ts";
import { looseMatches } from "./loose-names.ts";
import { withoutLeadingArticles } from "./naming.ts";
import type { Pronouns } from "./pronouns.ts";
import {
  bestMatches,
  failed,
  found,
  pickOne,
  preferring,
  type Failure,
  type Found,
  type Matches,
  type Picks,
  type Resolution,
} from "./resolution.ts";
import type { Scope, ThingCandidate } from "./scope.ts";
import {
  anyOne,
  articles,
  backdrop,
  everything,
  exceptions,
  locatives,
  pronouns,
  self,
  smallWords,
  surroundings,
} from "./small-words.ts";
import { startsWith, typedText, type Token } from "./tokens.ts";
import { cardinalOf, ordinalOf, singularsOf } from "./word-forms.ts";

/** What a verb wants of one of its objects. */
export interface Wanted {
  readonly verb: string;
  suits(thing: Thing): boolean;
  /** What `all` stands for. */
  all(thing: Thing): boolean;
}

type Among = readonly ThingCandidate[];
type Result = Resolution<ThingCandidate>;

/** In words. Past this nothing is tried, which keeps the longest lines quick. */
const longestName = 16;
const anything: Wanted = { verb: "", suits: () => true, all: () => true };
const blanks = new Set([
  "one",
  "ones",
  "thing",
  "things",
  "item",
  "items",
  "stuff",
  "else",
  "of",
  "them",
  "other",
]);

function wordsOf(tokens: readonly Token[]): string[] {
  return tokens.map((token) => token.word);
}

/** Splits at each place where one of the phrases stands, from the left. */
function splitsAt(
  tokens: readonly Token[],
  phrases: readonly (readonly string[])[],
): [Token[], Token[]][] {
  return tokens.flatMap((_, at) =>
    phrases
      .filter(
        (phrase) =>
          at > 0 &&
          at + phrase.length < tokens.length &&
          startsWith(tokens, phrase, at),
      )
      .map((phrase): [Token[], Token[]] => [
        tokens.slice(0, at),
        tokens.slice(at + phrase.length),
      ]),
  );
}

function listItems(tokens: readonly Token[]): Token[][] {
  const items: Token[][] = [[]];
  for (const token of tokens) {
    if (token.word === "," || token.word === "and" || token.word === "then") {
      items.push([]);
    } else {
      items.at(-1)?.push(token);
    }
  }
  return items.filter((item) => item.length > 0);
}

function asLocated(
  result: Result,
  located: Found<ThingCandidate>["located"],
): Result {
  return result.kind === "found" ? { ...result, located } : result;
}

/** Works out which things some words mean. */
export class NounPhrases {
  constructor(
    private readonly scope: Scope,
    private readonly memory: Pronouns,
    private readonly picks: Picks,
  ) {}

  resolve(
    tokens: readonly Token[],
    wanted = anything,
    among: Among = this.scope.things(),
  ): Result {
    const whole = this.single(tokens, wanted, among);
    return whole.kind === "failed" && tokens.length > 2
      ? (this.except(tokens, wanted, among) ??
          this.list(tokens, wanted, among) ??
          this.located(tokens, wanted, among) ??
          whole)
      : whole;
  }

  /** `all but the lamp` */
  private except(
    tokens: readonly Token[],
    wanted: Wanted,
    among: Among,
  ): Result | undefined {
    const [group, left] = splitsAt(tokens, exceptions)[0] ?? [];
    if (!group || !left) {
      return undefined;
    }
    const all = this.resolve(group, wanted, among);
    const excluded = listItems(left).map((item) =>
      this.single(item, anything, this.scope.things()),
    );
    const ids = excluded
      .flatMap((one) =>
        one.kind === "failed"
          ? []
          : one.kind === "found"
            ? one.meant
            : one.candidates,
      )
      .map(({ id }) => id);
    const failure = excluded.find((one) => one.kind === "failed");
    if (all.kind !== "found" || failure) {
      return failure ?? all;
    }
    return this.group(
      all.meant.filter(({ id }) => !ids.includes(id)),
      tokens,
      wanted,
    );
  }

  /** `the lamp, the key and the apple` */
  private list(
    tokens: readonly Token[],
    wanted: Wanted,
    among: Among,
  ): Result | undefined {
    const items = listItems(tokens);
    if (items.length < 2) {
      return undefined;
    }
    const meant = new Set<ThingCandidate>();
    for (const item of items) {
      const one = this.resolve(item, wanted, among);
      if (one.kind !== "found") {
        return one;
      }
      for (const candidate of one.meant) {
        meant.add(candidate);
      }
    }
    return found([...meant], true);
  }

  /** `the key on the table` */
  private located(
    tokens: readonly Token[],
    wanted: Wanted,
    among: Among,
  ): Result | undefined {
    const { world } = this.scope.story;
    const splits =
      tokens.length > longestName ? [] : splitsAt(tokens, locatives);
    for (const [thing, where] of splits) {
      const isAround = withoutLeadingArticles(wordsOf(where)).every(
        (word) =>
          surroundings.has(word) ||
          backdrop.has(word) ||
          this.scope.wordsIn(world.room().name).includes(word),
      );
      const holder = this.single(where, anything, this.scope.things());
      const holders =
        holder.kind === "found"
          ? holder.meant
          : holder.kind === "ambiguous"
            ? holder.candidates
            : [];
      const inside = among.filter(({ id }) =>
        world
          .holdersOf(id)
          .some((one) => holders.some((named) => named.id === one.id)),
      );
      // What lies in the room is as good as on or by anything in it, since the prose may say so.
      const loose = among.filter(({ id }) => !world.holderOf(id));
      const named = this.single(thing, wanted, inside);
      if (named.kind !== "failed" || (named.understood && !isAround)) {
        return asLocated(named, "truly");
      }
      if (isAround || holders.length > 0 || this.isDescribed(where)) {
        return asLocated(
          this.single(
            thing,
            wanted,
            isAround || inside.length > 0 ? loose : among,
          ),
          "loosely",
        );
      }
      if (
        splits.length === 1 &&
        this.single(thing, wanted, among).kind !== "failed"
      ) {
        return holder;
      }
    }
    return undefined;
  }

  private single(
    tokens: readonly Token[],
    wanted: Wanted,
    among: Among,
  ): Result {
    const [first] = tokens;
    if (!first || tokens.length > longestName) {
      return this.unseen(tokens);
    }
    const words = wordsOf(tokens);
    const named = this.match(words, wanted, among);
    if (
      named.candidates.length > 0 &&
      !(words.length === 1 && pronouns.has(first.word))
    ) {
      const one = named.plural
        ? found(named.candidates, true)
        : this.one(named.candidates, first);
      return named.guessed && one.kind === "found"
        ? { ...one, guessed: true }
        : one;
    }
    if (words.length === 1 && self.has(first.word)) {
      return found([
        this.scope.nouns.candidate(this.scope.story.world.thing(player)),
      ]);
    }
    if (
      pronouns.has(first.word) &&
      words
        .slice(1)
        .every((word) => word === "all" || word === "both" || word === "one")
    ) {
      return this.pronoun(first, wanted, among);
    }
    return this.counted(tokens, first, wanted, among) ?? this.unseen(tokens);
  }

  private match(
    words: readonly string[],
    wanted: Wanted,
    among: Among,
  ): Matches<ThingCandidate> {
    const suits = ({ thing }: ThingCandidate): boolean => wanted.suits(thing);
    const named = bestMatches(among, words, suits);
    return named.candidates.length > 0
      ? named
      : {
          candidates: preferring(looseMatches(this.scope, among, words), suits),
          plural: false,
          guessed: true,
        };
  }

  private one(candidates: Among, first: Token): Result {
    const { names } = this.scope.story;
    const alike =
      new Set(candidates.map(({ thing }) => names.bare(thing))).size === 1;
    const interchangeable =
      alike && candidates.every(({ thing }) => !thing.fixed);
    const indifferent = anyOne.has(first.word) || interchangeable;
    return pickOne(
      "thing",
      indifferent ? candidates.slice(0, 1) : candidates,
      first,
      this.picks,
    );
  }

  private pronoun(token: Token, wanted: Wanted, among: Among): Result {
    const meant = this.memory.resolve(
      token.word,
      (thing) => wanted.suits(thing),
      this.scope.things().map(({ thing }) => thing),
    );
    const seen = among.filter(({ thing }) => meant.includes(thing));
    const [gone] = meant;
    if (seen.length > 0) {
      return found(seen, seen.length > 1);
    }
    return gone
      ? failed("goneFromSight", [token], {
          object: this.scope.story.names.the(gone),
        })
      : failed("unclearPronoun", [token], { words: token.typed });
  }

  /** `all the coins`, `two balls`, `the second key`, `the red one` */
  private counted(
    tokens: readonly Token[],
    first: Token,
    wanted: Wanted,
    among: Among,
  ): Result | undefined {
    const [lead = "", ...others] = withoutLeadingArticles(wordsOf(tokens));
    const amount = anyOne.has(lead) ? 1 : cardinalOf(lead);
    const position = ordinalOf(lead);
    const quantified =
      everything.has(lead) || amount !== undefined || position !== undefined;
    const words = (quantified ? others : [lead, ...others]).filter(
      (word) => !blanks.has(word) && !articles.has(word),
    );
    if (words.length === 0) {
      const all = among.filter(({ thing }) => wanted.all(thing));
      return everything.has(lead)
        ? this.group(this.outermost(all, among), tokens, wanted)
        : undefined;
    }
    const { candidates, plural } = this.match(words, wanted, among);
    if (candidates.length === 0) {
      return undefined;
    }
    if (position !== undefined) {
      return position <= candidates.length
        ? found(candidates.slice(position - 1, position))
        : undefined;
    }
    if (amount !== undefined) {
      const enough = amount >= 1 && amount <= candidates.length;
      return enough
        ? found(candidates.slice(0, amount), amount > 1)
        : this.nothingToDo("notSoMany", tokens, wanted);
    }
    return quantified || plural || others.includes("ones")
      ? found(candidates, true)
      : this.one(candidates, first);
  }

  /** Taking a box takes what is in it, and what is packed away stays there unless its holder is named. */
  private outermost(all: Among, among: Among): Among {
    const { world } = this.scope.story;
    const packs = (holder: Thing): boolean =>
      all.some(({ thing }) => thing === holder) ||
      (world.isCarried(holder) && among.some(({ thing }) => thing === holder));
    return all.filter(({ id }) => !world.holdersOf(id).some(packs));
  }

  private group(
    members: Among,
    tokens: readonly Token[],
    wanted: Wanted,
  ): Result {
    return members.length > 0
      ? found(members, true)
      : this.nothingToDo("nothingSuits", tokens, wanted);
  }

  private nothingToDo(
    message: "nothingSuits" | "notSoMany",
    tokens: readonly Token[],
    { verb }: Wanted,
  ): Failure {
    return {
      ...failed(message, tokens, {
        verb: this.scope.story.lexicon.verbLabel(verb),
      }),
      understood: true,
    };
  }

  private isDescribed(tokens: readonly Token[]): boolean {
    const noun = tokens.at(-1)?.word ?? "";
    const isIn = (word: string): boolean =>
      word === noun || singularsOf(word).includes(noun);
    return !smallWords.has(noun) && this.scope.described().some(isIn);
  }

  /** The answer is the same whether or not the words name something elsewhere. */
  private unseen(tokens: readonly Token[]): Failure {
    const named = tokens.slice(
      Math.max(
        0,
        tokens.findIndex((token) => !articles.has(token.word)),
      ),
    );
    const values = { words: typedText(named) };
    if (!isLit(this.scope.story)) {
      return failed("tooDarkToFind", named, values);
    }
    const described = this.scope.described();
    const isScenery =
      (this.isDescribed(named) &&
        named.every(
          ({ word }) => described.includes(word) || named.length === 1,
        )) ||
      (named.length === 1 && backdrop.has(named[0]?.word ?? ""));
    return failed(isScenery ? "onlyScenery" : "cannotSee", named, values);
  }
}
