import { writeFile } from "node:fs/promises";
import { causeOf } from "../engine/node/file-error.ts";
import type { Result } from "../engine/rules/result.ts";
import { spanText, type StyledText } from "../engine/rules/styled-text.ts";

/** Writes the story as plain text, with `>` before what the player typed. */
export async function writeTranscript(
  path: string,
  replies: readonly StyledText[],
): Promise<Result<string>> {
  const paragraphs = replies
    .flat()
    .map(
      ({ style, spans }) => (style === "input" ? "> " : "") + spanText(spans),
    );
  try {
    await writeFile(path, `${paragraphs.join("\n\n")}\n`);
    return { ok: true, value: path };
  } catch (error) {
    const reason = `Writing ${path} failed: ${causeOf(error)}.`;
    return { ok: false, code: "unwritable", reason };
  }
}
