import type { Text } from "./fields.ts";
import type { Paragraph, ParagraphStyle } from "./styled-text.ts";
import {
  fillSpan,
  fillText,
  isLiteral,
  parseTemplate,
  type LookUp,
  type Template,
  type Value,
  type Values,
} from "./template.ts";

/** What a narrator needs to know of the game. */
export interface Circumstances {
  /** Picks among a text's variants. */
  choose(text: Text): string;
  /** The player's name, or a counter. */
  lookUp(key: string): Value | undefined;
}

/** Turns authors' text into styled paragraphs, and gathers them into a reply. */
export class Narrator {
  /** Set where nobody reads the text, as in the solver. */
  isMute = false;
  private readonly reply: Paragraph[] = [];
  private readonly templates = new Map<string, Template>();

  constructor(private readonly circumstances: Circumstances) {}

  render(
    text: Text | undefined,
    style: ParagraphStyle = "prose",
    values?: Values,
  ): Paragraph[] {
    if (text === undefined || this.isMute) {
      return [];
    }
    const lookUp = this.lookUp(values);
    return this.template(text).map((spans) => ({
      style,
      spans: spans.map((span) => fillSpan(span, lookUp)),
    }));
  }

  /** A text as one unstyled line, for names, titles and parts of sentences. */
  plain(text: Text, values?: Values): string {
    if (isLiteral(text)) {
      return text;
    }
    if (this.isMute) {
      return this.circumstances.choose(text);
    }
    const lookUp = this.lookUp(values);
    let line = "";
    let gap = "";
    for (const paragraph of this.template(text)) {
      line += gap;
      gap = " ";
      for (const phrasing of paragraph) {
        line += fillText(phrasing, lookUp);
      }
    }
    return line;
  }

  say(text: Text | undefined, style?: ParagraphStyle, values?: Values): void {
    this.add(this.render(text, style, values));
  }

  /** Adds words that must not be read as markup. */
  quote(text: string, style: ParagraphStyle): void {
    if (!this.isMute) {
      this.reply.push({ style, spans: [{ text }] });
    }
  }

  add(paragraphs: readonly Paragraph[]): void {
    for (const paragraph of paragraphs) {
      this.reply.push(paragraph);
    }
  }

  /** A point in the reply, for `retract`. */
  mark(): number {
    return this.reply.length;
  }

  retract(from: number, to = this.reply.length): Paragraph[] {
    return this.reply.splice(from, to - from);
  }

  takeReply(): Paragraph[] {
    return this.retract(0);
  }

  private lookUp(values: Values | undefined): LookUp {
    return (key) =>
      values && Object.hasOwn(values, key)
        ? values[key]
        : this.circumstances.lookUp(key);
  }

  private template(variants: Text): Template {
    const text = this.circumstances.choose(variants);
    let template = this.templates.get(text);
    if (!template) {
      template = parseTemplate(text);
      this.templates.set(text, template);
    }
    return template;
  }
}
