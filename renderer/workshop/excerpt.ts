/** A source line in three parts, of which the middle one is at fault. */
export interface Excerpt {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

/** Marks the word at a column, or else the one character, or a space past the line's end. */
export function excerptOf(source: string, column: number): Excerpt {
  const before = source.slice(0, column - 1);
  const rest = source.slice(before.length);
  const marked = /^[\p{L}\p{M}\p{N}_-]+|^./u.exec(rest)?.[0] ?? " ";
  return { before, marked, after: rest.slice(marked.length) };
}
