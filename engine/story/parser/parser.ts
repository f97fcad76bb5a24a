import type { Story } from "../story.ts";
import type { Act } from "../actions/verb.ts";
import { choiceHinted, choiceSpelt, numberIn } from "./choices.ts";
import { readGist } from "./gist.ts";
import { Pronouns } from "./pronouns.ts";
import {
  answerQuestion,
  ask,
  optionsOf,
  rejoin,
  type Question,
  type Utterance,
} from "./questions.ts";
import type { Interpretation, Reading } from "./reading.ts";
import { failed, fruitless, type Failure, type Picks } from "./resolution.ts";
import { speltOut } from "./rewording.ts";
import { Nouns, Scope } from "./scope.ts";
import { readSentence, takesLabel, type Sentence } from "./sentences.ts";
import { answers, cancellations } from "./small-words.ts";
import { correctSpelling, isUnknown } from "./spelling.ts";
import {
  isBreak,
  spaced,
  startsWith,
  tokenFor,
  typedText,
  withoutBreaks,
  type Token,
} from "./tokens.ts";

/** What the parser hands on. After a question or a failure, the rest of the line waits or is dropped. */
export type Parsed =
  | Reading
  | { readonly kind: "choice"; readonly number: number }
  | { readonly kind: "question" }
  | Failure;

/** One command, if there is one to hand on, and what is left to read. */
interface Step {
  readonly parsed: Parsed | undefined;
  readonly left: Utterance | undefined;
}

function last(parsed: Parsed): Step {
  return { parsed, left: undefined };
}

const noPicks: Picks = new Map();

/** Turns typed lines into commands, and remembers what later lines may refer to. None of that is game state. */
export class Parser {
  private readonly nouns: Nouns;
  private readonly pronouns = new Pronouns();
  private question: Question | undefined;
  private lastCommand: Utterance | undefined;
  private mistake:
    { readonly tokens: readonly Token[]; readonly at: number } | undefined;

  /** `isCommand` tells whether a command such as `skip` exists just now. */
  constructor(
    private readonly story: Story,
    private readonly isCommand: (verb: string) => boolean,
  ) {
    this.nouns = new Nouns(story);
  }

  scope(): Scope {
    return new Scope(this.story, this.nouns);
  }

  /** What a number would pick now: the answers to a question, or else the lines of a conversation. */
  choices(): string[] {
    const { conversation, rules } = this.story;
    const options = this.question ? optionsOf(this.story, this.question) : [];
    return options.length > 0
      ? options
      : conversation
          .choices()
          .map((choice) => rules.narrator.plain(choice.text));
  }

  isAsking(): boolean {
    return this.question !== undefined;
  }

  /** Takes note of a command that was clicked, so that `it` and `again` follow it. */
  overhear(words: string, act?: Act): void {
    this.question = undefined;
    this.lastCommand = {
      tokens: this.story.lexicon.tokenise(words),
      picks: noPicks,
    };
    if (act?.object) {
      this.pronouns.note([act.object], act.second);
    }
  }

  /** Yields each command of the line. The next is read only after the last has changed the world. */
  *read(line: string): Generator<Parsed, void> {
    let step: Step | undefined = this.readFirst(line);
    while (step) {
      if (step.parsed) {
        yield step.parsed;
      }
      step = step.left?.tokens.length ? this.readOne(step.left) : undefined;
    }
  }

  private readFirst(line: string): Step {
    const typed =
      line.trim() === "?"
        ? [tokenFor("help")]
        : this.story.lexicon.tokenise(line);
    const { question } = this;
    this.question = undefined;
    const answer = withoutBreaks(typed);
    if (
      question &&
      cancellations.some(
        (phrase) =>
          phrase.length === answer.length && startsWith(answer, phrase),
      )
    ) {
      return last(fruitless("neverMind"));
    }
    const scope = this.scope();
    const answered =
      question &&
      answerQuestion(scope, this.pronouns, question, answer, (tokens) =>
        this.sentence(scope, tokens, question.picks),
      );
    const keepsEnd =
      typed.length > answer.length &&
      typed[0] === answer[0] &&
      takesLabel(scope, answer);
    return this.readOne(
      answered ?? { tokens: keepsEnd ? typed : answer, picks: noPicks },
    );
  }

  private readOne({ tokens, picks, isRepeat }: Utterance): Step {
    const choices = this.choices();
    const end = tokens.findIndex(isBreak);
    const numbered = (): number | undefined =>
      numberIn(end < 0 ? tokens : tokens.slice(0, end), choices.length);
    const number =
      choices.length > 0
        ? (numbered() ?? choiceSpelt(choices, tokens))
        : undefined;
    if (number !== undefined) {
      const isChained = end >= 0 && numbered() !== undefined;
      return {
        parsed: { kind: "choice", number },
        left: isChained
          ? { tokens: withoutBreaks(tokens.slice(end)), picks }
          : undefined,
      };
    }
    const scope = this.scope();
    const typed = this.sentence(scope, tokens, picks);
    const isSpeech =
      typed.result.kind === "read"
        ? typed.result.verb === "say"
        : typed.result.kind === "failed" || tokens.length > 2;
    const said =
      typed.result.kind === "read"
        ? this.story.lexicon.tokenise(typed.result.words ?? "")
        : tokens;
    const hinted =
      isSpeech && choices.length > 0
        ? (choiceSpelt(choices, said) ?? choiceHinted(choices, said))
        : undefined;
    if (hinted !== undefined) {
      return last({ kind: "choice", number: hinted });
    }
    const sentence = this.corrected(scope, typed, picks);
    const { result, rest } = sentence;
    if (typed.result.kind === "failed") {
      // Also after a correction, which may have been the wrong one.
      this.noteMistake(scope, typed, typed.result);
    } else if (typed.result.kind !== "read" || typed.result.verb !== "oops") {
      this.mistake = undefined;
    }
    if (result.kind === "failed") {
      return last(
        numbered() !== undefined && result.message === "unknownVerb"
          ? failed("noChoices", [])
          : result,
      );
    }
    if (result.kind !== "read") {
      this.question = { about: result, sentence, picks };
      ask(this.story, this.question);
      return last({ kind: "question" });
    }
    if (result.verb === "again" || result.verb === "oops") {
      const earlier =
        result.verb === "again" ? this.lastCommand : this.mended(result.words);
      const repeated = isRepeat ? undefined : earlier;
      if (!repeated) {
        return last(
          fruitless(
            result.verb === "again" ? "nothingToRepeat" : "nothingToCorrect",
          ),
        );
      }
      const again = rejoin(repeated.tokens, rest);
      return {
        parsed: undefined,
        left: { ...repeated, tokens: again, isRepeat: true },
      };
    }
    this.lastCommand = { tokens: sentence.tokens, picks };
    this.pronouns.note(result.objects, result.actor ?? result.second);
    return { parsed: result, left: { tokens: rest, picks } };
  }

  private sentence(
    scope: Scope,
    tokens: readonly Token[],
    picks: Picks,
  ): Sentence {
    const [first] = tokens;
    const isAnswer =
      tokens.length === 1 &&
      [answers.yes, answers.no].some((words) => words.has(first?.word ?? ""));
    const sentence = readSentence(
      scope,
      this.pronouns,
      picks,
      isAnswer ? [tokenFor("say"), ...tokens] : tokens,
    );
    const spelt = sentence.result.kind === "failed" ? speltOut(tokens) : tokens;
    const retried =
      spelt === tokens
        ? sentence
        : readSentence(scope, this.pronouns, picks, spelt);
    const best = retried.result.kind === "failed" ? sentence : retried;
    return {
      result: this.unlessAbsent(best),
      tokens: best.tokens,
      rest: best.rest,
    };
  }

  private unlessAbsent({ result, tokens }: Sentence): Interpretation {
    const absent =
      result.kind === "read" &&
      !result.isAction &&
      !this.isCommand(result.verb);
    return absent
      ? failed("unknownVerb", tokens.slice(0, 1), { word: tokens[0]?.typed })
      : result;
  }

  private corrected(scope: Scope, typed: Sentence, picks: Picks): Sentence {
    if (typed.result.kind !== "failed" || typed.result.understood) {
      return typed;
    }
    const read = (tokens: readonly Token[]): Sentence =>
      this.sentence(scope, tokens, picks);
    const correction =
      correctSpelling(scope, typed, read) ?? readGist(scope, typed, read);
    if (!correction) {
      return typed;
    }
    this.story.messages.say(
      "corrected",
      {
        command: typedText(spaced(rejoin(correction.tokens, correction.rest))),
      },
      "note",
    );
    return {
      ...correction,
      rest: withoutBreaks(rejoin(correction.rest, typed.rest)),
    };
  }

  private noteMistake(
    scope: Scope,
    { tokens, rest }: Sentence,
    failure: Failure,
  ): void {
    const culprit =
      failure.tokens.find((token) => isUnknown(scope, token)) ??
      failure.tokens.at(-1);
    const at = culprit ? tokens.indexOf(culprit) : -1;
    this.mistake = at < 0 ? undefined : { tokens: rejoin(tokens, rest), at };
  }

  private mended(words: string | undefined): Utterance | undefined {
    const { mistake } = this;
    if (!mistake || words === undefined) {
      return undefined;
    }
    this.mistake = undefined;
    return {
      tokens: mistake.tokens.toSpliced(
        mistake.at,
        1,
        ...this.story.lexicon.tokenise(`${words} `),
      ),
      picks: noPicks,
    };
  }
}
