import type { Text } from "./fields.ts";
import type { Narrator } from "./narrator.ts";
import type { Paragraph, ParagraphStyle } from "./styled-text.ts";
import type { Values } from "./template.ts";

/** A feature's sentences by key, with the pack's replacements. */
export class Catalogue<Key extends string> {
  /** Those that have been used. */
  private readonly texts = new Map<Key, Text>();

  constructor(
    private readonly defaults: Readonly<Record<Key, string>>,
    private readonly replacements: ReadonlyMap<string, Text>,
    private readonly narrator: Narrator,
  ) {}

  say(key: Key, values?: Values, style?: ParagraphStyle): void {
    this.narrator.say(this.text(key), style, values);
  }

  render(key: Key, values?: Values, style?: ParagraphStyle): Paragraph[] {
    return this.narrator.render(this.text(key), style, values);
  }

  plain(key: Key, values?: Values): string {
    return this.narrator.plain(this.text(key), values);
  }

  private text(key: Key): Text {
    let text = this.texts.get(key);
    if (text === undefined) {
      text = this.replacements.get(key) ?? this.defaults[key];
      this.texts.set(key, text);
    }
    return text;
  }
}
