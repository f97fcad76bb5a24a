import { addToGroup } from "../../rules/groups.ts";
import type { Paragraph, Span } from "../../rules/styled-text.ts";
import type { Scope } from "./scope.ts";
import { startsWith } from "./tokens.ts";

interface Mention {
  readonly words: readonly string[];
  readonly noun: string;
}

/** The phrases that name exactly one thing in sight, by first word, the longest first. */
function mentionsIn(scope: Scope): Map<string, Mention[]> {
  const owners = new Map<string, Mention | null>();
  for (const { id, naming } of scope.things()) {
    const [name = []] = naming.phrases;
    const nouns = name
      .filter((word) => naming.nouns.has(word))
      .map((word) => [word]);
    for (const words of [...naming.phrases, ...nouns]) {
      const key = words.join(" ");
      const owner = owners.get(key);
      owners.set(
        key,
        owner === undefined || owner?.noun === id ? { words, noun: id } : null,
      );
    }
  }
  const mentions = new Map<string, Mention[]>();
  for (const mention of [...owners.values()]
    .filter((one) => one !== null)
    .sort((one, other) => other.words.length - one.words.length)) {
    const [first = ""] = mention.words;
    addToGroup(mentions, first, mention);
  }
  return mentions;
}

function linkSpan(
  scope: Scope,
  span: Span,
  mentions: ReadonlyMap<string, readonly Mention[]>,
): Span[] {
  const tokens = scope.story.lexicon.tokenise(span.text);
  const spans: Span[] = [];
  let end = 0;
  for (const [at, token] of tokens.entries()) {
    const mention =
      token.start < end
        ? undefined
        : mentions
            .get(token.word)
            ?.find(({ words }) => startsWith(tokens, words, at));
    const last = mention && tokens[at + mention.words.length - 1];
    if (mention && last) {
      spans.push({ ...span, text: span.text.slice(end, token.start) });
      end = last.start + last.typed.length;
      spans.push({
        ...span,
        text: span.text.slice(token.start, end),
        noun: mention.noun,
      });
    }
  }
  spans.push({ ...span, text: span.text.slice(end) });
  return spans.filter(({ text }) => text !== "");
}

/** Marks the words that name things in sight. What was said before the last room heading is of another place. */
export function linkNouns(
  scope: Scope,
  reply: readonly Paragraph[],
): Paragraph[] {
  const mentions = mentionsIn(scope);
  const arrival = reply.findLastIndex(
    (paragraph) => paragraph.style === "room",
  );
  return reply.map((paragraph, index) =>
    paragraph.style === "prose" && index > arrival
      ? {
          ...paragraph,
          spans: paragraph.spans.flatMap((span) =>
            linkSpan(scope, span, mentions),
          ),
        }
      : paragraph,
  );
}
