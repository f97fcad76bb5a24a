import type { Span } from "./styled-text.ts";

/** A value that verbs must agree with. */
export interface Phrase {
  readonly text: string;
  readonly plural: boolean;
}

export type Value = string | number | Phrase;
export type Values = Readonly<Record<string, Value | undefined>>;

/** Paragraphs of spans, whose placeholders are not filled yet. */
export type Template = readonly (readonly Span[])[];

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

/** Reads `*emphasis*`, `**strong**` and blank lines. Anything else stays as typed. */
export function parseTemplate(text: string): Template {
  return text
    .trim()
    .split(/\n\s*\n/u)
    .map((paragraph) => parseMarks(paragraph, {}))
    .filter((spans) => spans.length > 0);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function textOf(value: Value): string {
  return typeof value === "object" ? value.text : String(value);
}

/**
 * Fills `{key}`, `{Key}` (with a capital) and `{key|is|are}` (by number).
 * Marks were read before, so a value is never taken for markup.
 */
export function fillSpan(
  span: Span,
  lookUp: (key: string) => Value | undefined,
): Span {
  if (!span.text.includes("{")) {
    return span;
  }
  const text = span.text.replace(
    placeholder,
    (typed, key: string, singular?: string, plural?: string) => {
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
    },
  );
  return { ...span, text };
}
