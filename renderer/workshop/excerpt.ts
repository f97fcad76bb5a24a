/** A source line in three parts, of which the middle one is at fault. */
export interface Excerpt {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

/** The most characters in each part: a whole file may be written on one line. */
const reach = 60;

/** Marks the word at a column, or else the one character, or a space past the line's end. */
export function excerptOf(source: string, column: number): Excerpt {
  const start = column - 1;
  const ahead = source.slice(start, start + reach);
  const marked = /^[\p{L}\p{M}\p{N}_-]+|^./u.exec(ahead)?.[0] ?? " ";
  const end = start + marked.length;
  return {
    before:
      (start > reach ? "…" : "") +
      source.slice(Math.max(0, start - reach), start),
    marked,
    after:
      source.slice(end, end + reach) + (source.length > end + reach ? "…" : ""),
  };
}
