import picocolors from "picocolors";
import wrapAnsi from "wrap-ansi";
import { gapBetween } from "../game/transcript/format.ts";
import type {
  Paragraph,
  ParagraphStyle,
  Span,
  StyledText,
} from "../game/views.ts";
import { inert } from "./inert.ts";
import type { Screen } from "./terminal.ts";

const longestLine = 88;
const usualColumns = 80;

export type Ink = ReturnType<typeof picocolors.createColors>;

const paints: Record<ParagraphStyle, (text: string, ink: Ink) => string> = {
  prose: (text) => text,
  input: (text) => `> ${text}`,
  banner: (text, ink) => ink.bold(ink.yellow(text)),
  room: (text, ink) => ink.bold(text),
  heading: (text, ink) => ink.bold(ink.green(text)),
  note: (text, ink) => ink.dim(text),
  tutorial: (text, ink) => ink.cyan(text),
  hint: (text, ink) => ink.magenta(text),
  choice: (text, ink) => ink.yellow(text),
  warning: (text, ink) => ink.red(text),
};

/** Wraps and colours for a terminal. For a pipe or a file it does neither. */
export class Typesetter {
  readonly ink: Ink;

  constructor(private readonly screen: Screen | null) {
    this.ink = picocolors.createColors(
      !process.env.NO_COLOR && screen?.hasColors?.() === true,
    );
  }

  /** Read each time, because a terminal can be resized. Null if lines have no end. */
  get columns(): number | null {
    return this.screen?.isTTY ? this.screen.columns || usualColumns : null;
  }

  /** Later lines hang under the first, which starts with `lead`. */
  wrap(text: string, lead = ""): string {
    const { columns } = this;
    const lines =
      columns === null
        ? text
        : wrapAnsi(
            text,
            Math.max(1, Math.min(columns - 1, longestLine) - lead.length),
            { hard: true },
          );
    return lead
      ? lead + lines.replaceAll("\n", `\n${" ".repeat(lead.length)}`)
      : lines;
  }

  paragraphs(text: StyledText): string {
    let page = "";
    let before: ParagraphStyle | null = null;
    for (const paragraph of text) {
      page += before ? gapBetween(before, paragraph.style) : "";
      page += this.paragraph(paragraph);
      before = paragraph.style;
    }
    return page;
  }

  /** Words that do not come from the game, set in one of its styles. */
  say(text: string, style: ParagraphStyle = "prose"): string {
    return this.paragraph({ style, spans: [{ text }] });
  }

  private paragraph({ style, spans }: Paragraph): string {
    let text = "";
    for (const span of spans) {
      text += this.span(span);
    }
    return this.wrap(
      paints[style](text, this.ink),
      style === "choice" ? "  " : "",
    );
  }

  private span({ text, emphasis, strong, command }: Span): string {
    const slanted = emphasis ? this.ink.italic(inert(text)) : inert(text);
    return strong || command ? this.ink.bold(slanted) : slanted;
  }
}
