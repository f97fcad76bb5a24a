import type { Text } from "./fields.ts";
import {
  spanText,
  type Paragraph,
  type ParagraphStyle,
} from "./styled-text.ts";
import {
  fillSpan,
  parseTemplate,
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
  private reply: Paragraph[] = [];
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
    const lookUp = (key: string): Value | undefined =>
      values && Object.hasOwn(values, key)
        ? values[key]
        : this.circumstances.lookUp(key);
    return this.template(this.circumstances.choose(text)).map((spans) => ({
      style,
      spans: spans.map((span) => fillSpan(span, lookUp)),
    }));
  }

  /** A text as one unstyled line, for names, titles and parts of sentences. */
  plain(text: Text, values?: Values): string {
    if (typeof text === "string" && !/[*{\n]/u.test(text)) {
      return text;
    }
    if (this.isMute) {
      return this.circumstances.choose(text);
    }
    return this.render(text, "prose", values)
      .map((paragraph) => spanText(paragraph.spans))
      .join(" ");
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
    const { reply } = this;
    this.reply = [];
    return reply;
  }

  private template(text: string): Template {
    let template = this.templates.get(text);
    if (!template) {
      template = parseTemplate(text);
      this.templates.set(text, template);
    }
    return template;
  }
}
