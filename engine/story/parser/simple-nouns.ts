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
  fruitless,
  pickOne,
  preferring,
  type BestMatches,
  type Failure,
  type Picks,
  type Resolution,
} from "./resolution.ts";
import type { Scope, ThingCandidate } from "./scope.ts";
import { anyOne, articles, everything, pronouns, self } from "./small-words.ts";
import { folded, type Token } from "./tokens.ts";
import { unseen } from "./unseen.ts";
import { cardinalOf, ordinalOf } from "./word-forms.ts";

/** What a verb wants of one of its objects. */
export interface Wanted {
  readonly verb: string;
  suits(thing: Thing): boolean;
  /** What `all` stands for. */
  all(thing: Thing): boolean;
}

export type Among = readonly ThingCandidate[];
export type ThingsMeant = Resolution<ThingCandidate>;

/** In words. Past this nothing is tried, which keeps the longest lines quick. */
export const longestName = 16;
export const anything: Wanted = {
  verb: "",
  suits: () => true,
  all: () => true,
};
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

/** Works out which things one name, pronoun or quantity means. */
export class SimpleNouns {
  constructor(
    private readonly scope: Scope,
    private readonly memory: Pronouns,
    private readonly picks: Picks,
  ) {}

  resolve(tokens: readonly Token[], wanted: Wanted, among: Among): ThingsMeant {
    const [first] = tokens;
    if (!first || tokens.length > longestName) {
      return unseen(tokens);
    }
    const words = folded(tokens);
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
    return this.counted(tokens, first, wanted, among) ?? unseen(tokens);
  }

  private match(
    words: readonly string[],
    wanted: Wanted,
    among: Among,
  ): BestMatches<ThingCandidate> {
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

  private one(candidates: Among, first: Token): ThingsMeant {
    if (candidates.length === 1) {
      return found(candidates);
    }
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

  private pronoun(token: Token, wanted: Wanted, among: Among): ThingsMeant {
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
  ): ThingsMeant | undefined {
    const [lead = "", ...others] = withoutLeadingArticles(folded(tokens));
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
    if (words.length === tokens.length) {
      // These very words have been tried as a name.
      return undefined;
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

  group(members: Among, tokens: readonly Token[], wanted: Wanted): ThingsMeant {
    if (members.length > 0) {
      return found(members, true);
    }
    return this.nothingToDo(
      isLit(this.scope.story) ? "nothingSuits" : "dark",
      tokens,
      wanted,
    );
  }

  private nothingToDo(
    message: "nothingSuits" | "notSoMany" | "dark",
    tokens: readonly Token[],
    { verb }: Wanted,
  ): Failure {
    return fruitless(message, tokens, {
      verb: this.scope.story.lexicon.verbLabel(verb),
    });
  }
}
