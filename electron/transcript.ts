import { exportFile } from "../engine/node/write-file-safely.ts";
import type { Result } from "../engine/rules/result.ts";
import { spanText, type StyledText } from "../engine/rules/styled-text.ts";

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
