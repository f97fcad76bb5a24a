import type { Story } from "../story.ts";
import { numberIn } from "./choices.ts";
import type { Candidate } from "./naming.ts";
import { NounPhrases } from "./noun-phrase.ts";
import type { Pronouns } from "./pronouns.ts";
import type { Gap } from "./reading.ts";
import { bestMatches, type Ambiguity, type Picks } from "./resolution.ts";
import type { Scope } from "./scope.ts";
import type { Sentence } from "./sentences.ts";
import { prepositions } from "./small-words.ts";
import { folded, spaced, tokenFor, typedText, type Token } from "./tokens.ts";

/** Words to be read, with the answers already given about them. */
export interface Utterance {
  readonly tokens: readonly Token[];
  readonly picks: Picks;
  /** It stands for `again` or `oops`, so it cannot be one of those itself. */
  readonly isRepeat?: boolean;
}

/** A question back to the player, and the sentence that waits for its answer. */
export interface Question {
  readonly about: Ambiguity | Gap;
  readonly sentence: Sentence;
  readonly picks: Picks;
}

function optionLabel(story: Story, of: Ambiguity["of"], id: string): string {
  const { world, names, lexicon, host } = story;
  switch (of) {
    case "thing":
      return names.the(world.thing(id)).text;
    case "room":
      return names.bare(world.room(id));
    case "way":
      return lexicon.directionLabel(id);
    case "quest":
      return host.quests().find((quest) => quest.id === id)?.title ?? id;
  }
}

/** The answers that can be picked by number. */
export function optionsOf(story: Story, { about }: Question): string[] {
  return about.kind === "gap"
    ? []
    : about.candidates.map(({ id }) => optionLabel(story, about.of, id));
}

export function ask(story: Story, question: Question): void {
  const { about, sentence } = question;
  if (about.kind === "ambiguous") {
    story.messages.say("askWhich", {
      things: story.names.list(optionsOf(story, question), "listOr"),
    });
    return;
  }
  const isPlace = about.slot === "WAY" || about.slot === "ROOM";
  const words =
    sentence.tokens.length === 1 && !isPlace
      ? story.lexicon.verbLabel(about.verb)
      : typedText(sentence.tokens);
  const lead = about.lead.map((word) => story.lexicon.wordLabel(word));
  const command = [
    words.charAt(0).toLowerCase() + words.slice(1),
    ...lead,
  ].join(" ");
  story.messages.say(
    isPlace ? "askWhere" : about.wantsPerson ? "askWhom" : "askWhat",
    { command },
  );
}

/** The sentence followed by the rest of its line. */
export function rejoin(
  tokens: readonly Token[],
  rest: readonly Token[],
): readonly Token[] {
  return rest.length > 0 ? [...tokens, tokenFor("then"), ...rest] : tokens;
}

/** The candidates that the answer means; none if it fits several, and undefined if it is no answer. */
function pickedBy(
  scope: Scope,
  pronouns: Pronouns,
  { of, candidates }: Ambiguity,
  answer: readonly Token[],
): readonly Candidate[] | undefined {
  const words = folded(answer);
  const number =
    words.join() === "any" || words.join() === "either"
      ? 1
      : numberIn(answer, candidates.length);
  const numbered = candidates[(number ?? 0) - 1];
  if (numbered) {
    return [numbered];
  }
  if (of === "thing") {
    const among = scope
      .things()
      .filter(({ id }) => candidates.some((candidate) => candidate.id === id));
    const things = new NounPhrases(scope, pronouns, new Map()).resolve(
      answer,
      undefined,
      among,
    );
    if (things.kind !== "failed") {
      return things.kind === "found" ? things.meant : [];
    }
  }
  const named = bestMatches(candidates, words).candidates;
  if (named.length === 0) {
    return number === undefined ? undefined : [];
  }
  return named.length === 1 ? named : [];
}

/**
 * The waiting command with the answer worked in, or undefined if the words are no answer
 * and so a new command. `read` tries a command out.
 */
export function answerQuestion(
  scope: Scope,
  pronouns: Pronouns,
  question: Question,
  answer: readonly Token[],
  read: (tokens: readonly Token[]) => Sentence,
): Utterance | undefined {
  const { about, sentence, picks } = question;
  if (about.kind === "ambiguous") {
    const ids = pickedBy(scope, pronouns, about, answer)?.map(({ id }) => id);
    return (
      ids && {
        tokens: rejoin(sentence.tokens, sentence.rest),
        picks: new Map(picks).set(about.at, ids),
      }
    );
  }
  const ownLead = prepositions.has(answer[0]?.word ?? "");
  const tokens = [
    ...spaced(sentence.tokens),
    ...(ownLead ? [] : about.lead.map(tokenFor)),
    ...answer,
  ];
  const { result } = read(tokens);
  const alone = read(answer).result;
  const isNoun =
    alone.kind === "read" &&
    alone.verb === "examine" &&
    scope.story.lexicon
      .patternsFrom(answer[0]?.word ?? "")
      .every(({ verb }) => verb !== "examine");
  const isCommand = alone.kind === "read" && !isNoun;
  let answers: boolean;
  if (about.slot === "TEXT" || about.slot === "ORDER") {
    answers = about.slot === "ORDER" || !isCommand;
  } else if (result.kind === "read") {
    // `take` and then `inventory` is a new command, not `take inventory` by chance.
    answers =
      !isCommand || result.verb === about.verb || result.objects.length > 0;
  } else if (result.kind === "failed") {
    answers =
      result.understood === true ||
      (alone.kind === "failed" && alone.message === "unknownVerb");
  } else {
    answers = result.kind === "ambiguous" || !isCommand;
  }
  return answers ? { tokens: rejoin(tokens, sentence.rest), picks } : undefined;
}
