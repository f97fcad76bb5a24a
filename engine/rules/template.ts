import type { Span } from "./styled-text.ts";

/** A value that verbs must agree with. */
export interface Phrase {
  readonly text: string;
  readonly plural: boolean;
}

export type Value = string | number | Phrase;
export type Values = Readonly<Record<string, Value | undefined>>;

/** `{key}`, `{Key}` (with a capital) or `{key|is|are}` (by number), with the text after it. */
interface Blank {
  readonly typed: string;
  readonly key: string;
  readonly singular: string | undefined;
  readonly plural: string | undefined;
  readonly tail: string;
}

/** A span whose text goes only as far as its first blank. */
export interface Phrasing {
  readonly span: Span;
  readonly blanks: readonly Blank[];
}

/** Paragraphs whose blanks are not filled yet. */
export type Template = readonly (readonly Phrasing[])[];

export type LookUp = (key: string) => Value | undefined;

const marked = /(\*{1,3})(?=[^\s*])(.*?[^\s*])\1(?!\*)/gsu;
const placeholder = /\{([\p{L}\p{M}\p{N}_-]+)(?:\|([^|{}]*)\|([^|{}]*))?\}/gu;

function parseMarks(text: string, style: Omit<Span, "text">): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const match of text.matchAll(marked)) {
    const [whole, stars = "", inside = ""] = match;
    spans.push(
      { text: text.slice(end, match.index), ...style },
      ...parseMarks(inside, {
        ...style,
        ...(stars.length !== 2 && { emphasis: true }),
        ...(stars.length !== 1 && { strong: true }),
      }),
    );
    end = match.index + whole.length;
  }
  spans.push({ text: text.slice(end), ...style });
  return spans.filter((span) => span.text !== "");
}

function parseBlanks(span: Span): Phrasing {
  const { text } = span;
  const matches = [...text.matchAll(placeholder)];
  return {
    span: { ...span, text: text.slice(0, matches[0]?.index) },
    blanks: matches.map((match, index) => {
      const [typed, key = "", singular, plural] = match;
      const tail = text.slice(
        match.index + typed.length,
        matches[index + 1]?.index,
      );
      return { typed, key, singular, plural, tail };
    }),
  };
}

/** Reads `*emphasis*`, `**strong**`, blanks and blank lines. Anything else stays as typed. */
export function parseTemplate(text: string): Template {
  return text
    .trim()
    .split(/\n\s*\n/u)
    .map((paragraph) => parseMarks(paragraph, {}).map(parseBlanks))
    .filter((spans) => spans.length > 0);
}

/** Whether it reads just as it is written, whatever the state. */
export function isLiteral(text: unknown): text is string {
  return typeof text === "string" && !/[*{\n]/.test(text);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function textOf(value: Value): string {
  return typeof value === "object" ? value.text : String(value);
}

function fillBlank(
  { typed, key, singular, plural }: Blank,
  lookUp: LookUp,
): string {
  const value = lookUp(key);
  if (value === undefined) {
    const lowered = lookUp(key.charAt(0).toLowerCase() + key.slice(1));
    return lowered === undefined ? typed : capitalise(textOf(lowered));
  }
  if (singular === undefined || plural === undefined) {
    return textOf(value);
  }
  const several = typeof value === "object" ? value.plural : value !== 1;
  return several ? plural : singular;
}

/** Marks were read before, so a value is never taken for markup. */
export function fillText({ span, blanks }: Phrasing, lookUp: LookUp): string {
  let { text } = span;
  for (const blank of blanks) {
    text += fillBlank(blank, lookUp) + blank.tail;
  }
  return text;
}

export function fillSpan(phrasing: Phrasing, lookUp: LookUp): Span {
  const { span, blanks } = phrasing;
  return blanks.length === 0
    ? span
    : { ...span, text: fillText(phrasing, lookUp) };
}
