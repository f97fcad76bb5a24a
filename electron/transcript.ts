import { exportFile } from "../engine/node/write-file-safely.ts";
import type { Result } from "../engine/rules/result.ts";
import { spanText, type StyledText } from "../engine/rules/styled-text.ts";
import type { Excerpt } from "./channels.ts";

/** Even the shortest replies then fill more than a screen, so that the player can scroll back for more. */
const excerptLength = 30;

export function excerptOf(replies: readonly StyledText[]): Excerpt {
  const omitted = Math.max(0, replies.length - excerptLength);
  const typed = replies.flatMap(([first]) =>
    first?.style === "input" ? spanText(first.spans) : [],
  );
  return {
    omitted,
    replies: replies.slice(omitted),
    typed: JSON.stringify(typed),
  };
}

/** Writes the story as plain text, with `>` before what the player typed. */
export function writeTranscript(
  path: string,
  replies: readonly StyledText[],
): Promise<Result<string>> {
  const paragraphs = replies
    .flat()
    .map(
      ({ style, spans }) => (style === "input" ? "> " : "") + spanText(spans),
    );
  return exportFile(path, `${paragraphs.join("\n\n")}\n`);
}
