import type { StyledText } from "../../engine/game/views.ts";
import { textOf } from "../story/paragraph-text.ts";
import type { ShownReply } from "../story/transcript.svelte.ts";

/** Older replies give way past either of these, so that the feed leaves the map in sight. */
const mostReplies = 3;
const mostLetters = 360;

function lettersIn(text: StyledText): number {
  return text.map(textOf).join("").length;
}

/** In milliseconds. */
export function readingTime(text: StyledText): number {
  return 5000 + 55 * lettersIn(text);
}

/** The newest of the replies after `lastRead`, without the game's title or the words in `shownElsewhere`. */
export function recentNews(
  replies: readonly ShownReply[],
  lastRead: number,
  shownElsewhere: ReadonlySet<string>,
): ShownReply[] {
  const unread = replies
    .filter(({ fresh, index }) => fresh && index > lastRead)
    .map((reply) => ({
      ...reply,
      text: reply.text.filter(
        (paragraph, at) =>
          paragraph.style !== "banner" &&
          !(
            paragraph.style === "note" && reply.text[at - 1]?.style === "banner"
          ) &&
          !shownElsewhere.has(textOf(paragraph)),
      ),
    }))
    .filter(({ text }) => text.length > 0)
    .slice(-mostReplies);
  return unread.filter(
    (_, at) =>
      at === unread.length - 1 ||
      lettersIn(unread.slice(at).flatMap(({ text }) => text)) <= mostLetters,
  );
}
