import type { Game } from "../../game/game.ts";
import type { Report } from "../../game/report.ts";
import type { StyledText } from "../../game/views.ts";
import { plainText } from "../../rules/styled-text.ts";
import { inertJson } from "../inert.ts";
import { withoutInput, type Printer } from "../terminal-io.ts";
import type { Typesetter } from "../typesetter.ts";

/** Gathers what a script prints, so that many turns share one write. */
export interface ScriptOutput extends Printer {
  /** All that answers an input line, or the opening, has been printed. */
  endReply(input: string | null, understood: boolean, game: Game): void;
  /** Hands over the replies since the last call. */
  take(): string;
}

/** The game as a player would have seen it, with each command after `> `. */
export class TranscriptOutput implements ScriptOutput {
  private page = "";
  private gap = "";

  constructor(private readonly typesetter: Typesetter) {}

  print(text: StyledText): void {
    this.show(this.typesetter.paragraphs(text));
    if (text.at(-1)?.style === "input") {
      this.gap = "";
    }
  }

  show(text: string): void {
    this.page += `${this.gap}${text}\n`;
    this.gap = "\n";
  }

  endReply(): void {
    this.gap = "\n";
  }

  take(): string {
    const { page } = this;
    this.page = "";
    return page;
  }
}

function toJson(value: object): string {
  return inertJson(JSON.stringify(value));
}

export class JsonOutput implements ScriptOutput {
  private lines = "";
  private text = "";
  /** The line that a hint says to type. */
  private suggested: string | undefined;
  /** They can be most of each line, and seldom change. */
  private quests: { report: Report["quests"]; json: string } | undefined;

  print(text: StyledText): void {
    this.show(plainText(withoutInput(text)));
    this.suggested ??= text
      .flatMap(({ spans }) => spans)
      .find(({ command }) => command)?.text;
  }

  show(text: string): void {
    this.text += this.text && text ? `\n${text}` : text;
  }

  endReply(input: string | null, understood: boolean, game: Game): void {
    const { text, suggested } = this;
    const { quests, tutorialStep, ending, ...place } = game.report();
    if (quests !== this.quests?.report) {
      this.quests = { report: quests, json: toJson(quests) };
    }
    const head = toJson({ input, understood, text, suggested, ...place });
    const tail = toJson({ tutorialStep, ending });
    this.lines += `${head.slice(0, -1)},"quests":${this.quests.json},${tail.slice(1)}\n`;
    this.text = "";
    this.suggested = undefined;
  }

  take(): string {
    const { lines } = this;
    this.lines = "";
    return lines;
  }
}
