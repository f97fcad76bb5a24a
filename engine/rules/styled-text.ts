/** A run of text in one style. It is always shown as typed, never read as markup. */
export interface Span {
  readonly text: string;
  readonly emphasis?: true;
  readonly strong?: true;
  /** The id of the thing that these words name, so that they can be clicked. */
  readonly noun?: string;
  /** These words are a line to type, which a click sends. */
  readonly command?: true;
}

export const paragraphStyles = [
  /** The story itself. */
  "prose",
  /** What the player typed, or the words for what they clicked. */
  "input",
  /** The game's title, or an ending's. */
  "banner",
  /** A room's name, above its description. */
  "room",
  /** A quest or level announcement. */
  "heading",
  /** The engine speaking as itself: corrections, implicit steps, saves. */
  "note",
  "tutorial",
  "hint",
  /** One numbered line that the player can pick. */
  "choice",
  /** A fault in the pack or on the disk, or a dead end. */
  "warning",
] as const;

export type ParagraphStyle = (typeof paragraphStyles)[number];

/** A span may hold `\n`, which breaks the line. */
export interface Paragraph {
  readonly style: ParagraphStyle;
  readonly spans: readonly Span[];
}

export type StyledText = readonly Paragraph[];

export function spanText(spans: readonly Span[]): string {
  let text = "";
  for (const span of spans) {
    text += span.text;
  }
  return text;
}

/** The words alone, a paragraph a line. */
export function plainText(text: StyledText): string {
  return text.map((paragraph) => spanText(paragraph.spans)).join("\n");
}
