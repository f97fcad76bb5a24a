import type { StyledText } from "../../engine/game/views.ts";
import { textOf } from "./paragraph-text.ts";

/** Found words: `from` and `to` are offsets in the text of a reply's paragraph. */
export interface Match {
  readonly reply: number;
  readonly paragraph: number;
  readonly from: number;
  readonly to: number;
}

/** Every place where the words occur, oldest first, in any case and with any kind of quote. */
export function findMatches(
  replies: readonly StyledText[],
  words: string,
): Match[] {
  if (words.trim() === "") {
    return [];
  }
  const pattern = new RegExp(
    words
      .replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&")
      .replaceAll(/['‘’]/g, "['‘’]")
      .replaceAll(/["“”]/g, '["“”]'),
    "giu",
  );
  const matches: Match[] = [];
  replies.forEach((text, reply) => {
    text.forEach((content, paragraph) => {
      // Choices are drawn as buttons while they are open, and not at all afterwards.
      const line = content.style === "choice" ? "" : textOf(content);
      // `matchAll` would copy the pattern for every paragraph.
      for (let found = pattern.exec(line); found; found = pattern.exec(line)) {
        matches.push({
          reply,
          paragraph,
          from: found.index,
          to: pattern.lastIndex,
        });
      }
    });
  });
  return matches;
}

/** The part of a drawn paragraph that a match covers. */
export function rangeOf(paragraph: Element, { from, to }: Match): Range {
  const range = new Range();
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  let start = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const end = start + (node.nodeValue?.length ?? 0);
    if (start <= from && from < end) {
      range.setStart(node, from - start);
    }
    if (start < to && to <= end) {
      range.setEnd(node, to - start);
    }
    start = end;
  }
  return range;
}
