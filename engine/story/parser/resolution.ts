import type { Values } from "../../rules/template.ts";
import type { StoryMessage } from "../messages.ts";
import {
  fit,
  fitOf,
  withoutLeadingArticles,
  type Candidate,
} from "./naming.ts";
import type { Token } from "./tokens.ts";

export interface Found<Meant> {
  readonly kind: "found";
  readonly meant: readonly Meant[];
  /** Named as a group, as with `all`, even if the group has one member. */
  readonly group?: boolean;
  /** The words were not its name, so the player is told what they were taken for. */
  readonly guessed?: boolean;
  /** Named by its place: where it truly is, or only where the prose may say that it is. */
  readonly located?: "truly" | "loosely";
}

export interface Ambiguity {
  readonly kind: "ambiguous";
  readonly of: "thing" | "room" | "way" | "quest";
  readonly candidates: readonly Candidate[];
  /** The first token of the phrase, under which the player's answer is kept. */
  readonly at: Token;
}

export interface Failure {
  readonly kind: "failed";
  readonly message: StoryMessage;
  readonly values?: Values;
  /** The words at fault, for `oops`. */
  readonly tokens: readonly Token[];
  /** See `fruitless`. */
  readonly understood?: boolean;
  /** The verb that they were meant for. */
  readonly verb?: string;
}

export type Resolution<Meant> = Found<Meant> | Ambiguity | Failure;

/** The player's answers to "which one?": ids by the first token of each phrase. */
export type Picks = ReadonlyMap<Token, readonly string[]>;

export function found<Meant>(
  meant: readonly Meant[],
  group = false,
): Found<Meant> {
  return { kind: "found", meant, group };
}

export function failed(
  message: StoryMessage,
  tokens: readonly Token[],
  values?: Values,
): Failure {
  return {
    kind: "failed",
    message,
    tokens,
    values,
    understood: false,
    verb: undefined,
  };
}

/** The words were understood, and there is just nothing to do. */
export function fruitless(
  message: StoryMessage,
  tokens: readonly Token[] = [],
  values?: Values,
): Failure {
  return { ...failed(message, tokens, values), understood: true };
}

/** All that the words could mean, without asking which. */
export function candidatesOf(
  resolution: Resolution<Candidate>,
): readonly Candidate[] {
  if (resolution.kind === "failed") {
    return [];
  }
  return resolution.kind === "found" ? resolution.meant : resolution.candidates;
}

/** The members that pass the test, or all of them if none does. */
export function preferring<Member>(
  all: readonly Member[],
  test: (member: Member) => boolean,
): readonly Member[] {
  const passed = all.length > 1 ? all.filter(test) : all;
  return passed.length > 0 ? passed : all;
}

export interface BestMatches<Meant> {
  readonly candidates: readonly Meant[];
  /** The words were a plural, so they mean every candidate. */
  readonly plural: boolean;
  readonly guessed?: boolean;
}

const noMatches: BestMatches<never> = { candidates: [], plural: false };

/** Those that the words fit best: a noun before an adjective, then sense, then the exact name. */
export function bestMatches<Meant extends Candidate>(
  all: readonly Meant[],
  phrase: readonly string[],
  suits: (candidate: Meant) => boolean = () => true,
): BestMatches<Meant> {
  const words = withoutLeadingArticles(phrase);
  const fitting: { candidate: Meant; grade: number }[] = [];
  for (const candidate of all) {
    const grade = fitOf(candidate.naming, words);
    if (grade > fit.none) {
      fitting.push({ candidate, grade });
    }
  }
  if (fitting.length === 0) {
    return noMatches;
  }
  const nouns = preferring(fitting, ({ grade }) => grade > fit.adjective);
  const sensible = preferring(nouns, ({ candidate }) => suits(candidate));
  const exact = preferring(
    preferring(sensible, ({ grade }) => grade >= fit.noun),
    ({ grade }) => grade === fit.name,
  );
  return {
    candidates: exact.map(({ candidate }) => candidate),
    plural: exact[0]?.grade === fit.plural,
  };
}

/** The only candidate, or those that the player picked when asked. */
export function pickOne<Meant extends Candidate>(
  of: Ambiguity["of"],
  candidates: readonly Meant[],
  at: Token,
  picks: Picks,
): Found<Meant> | Ambiguity {
  const picked =
    candidates.length === 1
      ? candidates
      : candidates.filter(({ id }) => picks.get(at)?.includes(id));
  return picked.length > 0
    ? found(picked, picked.length > 1)
    : { kind: "ambiguous", of, candidates, at };
}
