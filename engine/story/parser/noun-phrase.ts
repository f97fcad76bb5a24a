import { withoutLeadingArticles } from "./naming.ts";
import type { Pronouns } from "./pronouns.ts";
import { candidatesOf, found, type Found, type Picks } from "./resolution.ts";
import type { Scope, ThingCandidate } from "./scope.ts";
import {
  anything,
  longestName,
  SimpleNouns,
  type Among,
  type ThingsMeant,
  type Wanted,
} from "./simple-nouns.ts";
import {
  backdrop,
  exceptions,
  locatives,
  surroundings,
} from "./small-words.ts";
import { folded, startsWith, type Token } from "./tokens.ts";
import { isDescribed } from "./unseen.ts";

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
  result: ThingsMeant,
  located: Found<ThingCandidate>["located"],
): ThingsMeant {
  return result.kind === "found" ? { ...result, located } : result;
}

/** Works out which things a phrase means, with its lists, exceptions and places. */
export class NounPhrases {
  private readonly simple: SimpleNouns;

  constructor(
    private readonly scope: Scope,
    memory: Pronouns,
    picks: Picks,
  ) {
    this.simple = new SimpleNouns(scope, memory, picks);
  }

  resolve(
    tokens: readonly Token[],
    wanted = anything,
    among: Among = this.scope.things(),
  ): ThingsMeant {
    const whole = this.simple.resolve(tokens, wanted, among);
    if (whole.kind !== "failed" || tokens.length <= 2) {
      return whole;
    }
    return (
      this.except(tokens, wanted, among) ??
      this.list(tokens, wanted, among) ??
      this.located(tokens, wanted, among) ??
      whole
    );
  }

  private anyInSight(tokens: readonly Token[]): ThingsMeant {
    return this.simple.resolve(tokens, anything, this.scope.things());
  }

  /** `all but the lamp` */
  private except(
    tokens: readonly Token[],
    wanted: Wanted,
    among: Among,
  ): ThingsMeant | undefined {
    const [group, left] = splitsAt(tokens, exceptions)[0] ?? [];
    if (!group || !left) {
      return undefined;
    }
    const all = this.resolve(group, wanted, among);
    const excluded = listItems(left).map((item) => this.anyInSight(item));
    const failure = excluded.find((one) => one.kind === "failed");
    if (all.kind !== "found" || failure) {
      return failure ?? all;
    }
    const ids = excluded.flatMap(candidatesOf).map(({ id }) => id);
    const others = all.meant.filter(({ id }) => !ids.includes(id));
    return this.simple.group(others, tokens, wanted);
  }

  /** `the lamp, the key and the apple` */
  private list(
    tokens: readonly Token[],
    wanted: Wanted,
    among: Among,
  ): ThingsMeant | undefined {
    const items = listItems(tokens);
    if (items.length < 2) {
      return undefined;
    }
    const meant = new Set<ThingCandidate>();
    let located: Found<ThingCandidate>["located"];
    for (const item of items) {
      const one = this.resolve(item, wanted, among);
      if (one.kind !== "found") {
        return one;
      }
      located ??= one.located;
      for (const candidate of one.meant) {
        meant.add(candidate);
      }
    }
    return asLocated(found([...meant], true), located);
  }

  /** `the key on the table` */
  private located(
    tokens: readonly Token[],
    wanted: Wanted,
    among: Among,
  ): ThingsMeant | undefined {
    const { world } = this.scope.story;
    const splits =
      tokens.length > longestName ? [] : splitsAt(tokens, locatives);
    for (const [thing, where] of splits) {
      const within = (some: Among): ThingsMeant =>
        this.simple.resolve(thing, wanted, some);
      const place = this.anyInSight(where);
      const holders = candidatesOf(place).map(({ id }) => id);
      const inside = among.filter(({ id }) =>
        world.holdersOf(id).some((holder) => holders.includes(holder.id)),
      );
      const isRoom = this.isTheRoom(where);
      const named = within(inside);
      if (named.kind !== "failed" || (named.understood && !isRoom)) {
        return asLocated(named, "truly");
      }
      if (isRoom || holders.length > 0 || isDescribed(this.scope, where)) {
        // What lies in the room is as good as on or by anything in it, since the prose may say so.
        const lying = among.filter(
          ({ thing }) => !world.holderOf(thing.id) || world.isHeld(thing),
        );
        return asLocated(
          within(isRoom || inside.length > 0 ? lying : among),
          "loosely",
        );
      }
      if (splits.length === 1 && within(among).kind !== "failed") {
        return place;
      }
    }
    return undefined;
  }

  /** `the floor`, `here`, or the room's own name. */
  private isTheRoom(tokens: readonly Token[]): boolean {
    const name = this.scope.wordsIn(this.scope.story.world.room().name);
    return withoutLeadingArticles(folded(tokens)).every(
      (word) =>
        surroundings.has(word) || backdrop.has(word) || name.includes(word),
    );
  }
}
