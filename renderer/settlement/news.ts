import type { StyledText } from "../../engine/game/views.ts";
import { textOf } from "../story/paragraph-text.ts";
import type { ShownReply } from "../story/transcript.svelte.ts";

/** Older replies give way past either of these, so that the feed leaves the map in sight. */
const mostReplies = 3;
const mostLetters = 360;
const tally = /\d+\/\d+/;

function wordsOf(text: StyledText): string {
  return text.map(textOf).join("");
}

function lettersIn(text: StyledText): number {
  return wordsOf(text).length;
}

/** In milliseconds. */
export function readingTime(text: StyledText): number {
  return 5000 + 55 * lettersIn(text);
}

/** The notes such as "Gold (5/100)" that a later one of the same thing has overtaken. */
function staleTallies(text: StyledText): Set<StyledText[number]> {
  const tallies = text
    .filter(({ style }) => style === "note")
    .filter((note) => tally.test(textOf(note)));
  const thingOf = (note: StyledText[number]): string =>
    textOf(note).replace(tally, "");
  const latest = new Map(tallies.map((note) => [thingOf(note), note]));
  return new Set(tallies.filter((note) => latest.get(thingOf(note)) !== note));
}

/** The newest of the replies after `lastRead`, without the game's title or the words in `shownElsewhere`. */
export function recentNews(
  replies: readonly ShownReply[],
  lastRead: number,
  shownElsewhere: ReadonlySet<string>,
): ShownReply[] {
  const fresh = replies.filter(({ fresh, index }) => fresh && index > lastRead);
  const stale = staleTallies(fresh.flatMap(({ text }) => text));
  const unread = fresh
    .map((reply) => ({
      ...reply,
      text: reply.text.filter(
        (paragraph, at) =>
          paragraph.style !== "banner" &&
          !(
            paragraph.style === "note" && reply.text[at - 1]?.style === "banner"
          ) &&
          !stale.has(paragraph) &&
          !shownElsewhere.has(textOf(paragraph)),
      ),
    }))
    .filter(({ text }) => text.length > 0)
    // Each order of a line of walls may get the same answer.
    .filter(
      ({ text }, at, all) => wordsOf(text) !== wordsOf(all[at + 1]?.text ?? []),
    )
    .slice(-mostReplies);
  return unread.filter(
    (_, at) =>
      at === unread.length - 1 ||
      lettersIn(unread.slice(at).flatMap(({ text }) => text)) <= mostLetters,
  );
}
