import { readFile } from "node:fs/promises";
import {
  firstDifference,
  type Difference,
} from "../../game/transcript/difference.ts";
import {
  commandsOf,
  formatTranscript,
  parseTranscript,
} from "../../game/transcript/format.ts";
import type { Advising } from "../../game/hints/counsel.ts";
import { replayed } from "../../game/transcript/rerun.ts";
import { causeOf } from "../../node/file-error.ts";
import { exportFile } from "../../node/write-file-safely.ts";
import type { Pack } from "../../pack/schema.ts";
import { decode } from "../../pack/source-text.ts";
import { inertLine } from "../inert.ts";
import type { Ink } from "../typesetter.ts";

const mostLinesShown = 20;

interface TestFile {
  readonly path: string;
  /** What the report calls it. */
  readonly name: string;
  readonly update: boolean;
  readonly ink: Ink;
  readonly adviser: Advising;
}

export interface TestResult {
  readonly outcome: "passed" | "updated" | "failed";
  readonly report: string;
  /** It failed because the game now says something else. */
  readonly differs?: true;
}

function linesOf({ lines }: Difference, ink: Ink): string {
  const paints = { "-": ink.red, "+": ink.green, " ": ink.dim };
  const shown = lines
    .slice(0, mostLinesShown)
    .map(({ mark, text }) =>
      paints[mark](`  ${mark} ${inertLine(text)}`.trimEnd()),
    );
  const more = lines.length > mostLinesShown ? ["    …"] : [];
  return `${[...shown, ...more].join("\n")}\n`;
}

export async function testFile(
  pack: Pack,
  { path, name, update, ink, adviser }: TestFile,
): Promise<TestResult> {
  const fine = (outcome: "passed" | "updated"): TestResult => ({
    outcome,
    report: `${inertLine(name)}: ${outcome}\n`,
  });
  const failed = (message: string, line = 1): TestResult => ({
    outcome: "failed",
    report: `${inertLine(`${name}:${line}: ${message}`)}\n`,
  });

  let text: string;
  try {
    text = decode(await readFile(path));
  } catch (error) {
    return failed(`This cannot be read as UTF-8 text: ${causeOf(error)}.`);
  }
  const parsed = parseTranscript(text);
  if (!parsed.ok) {
    return failed(parsed.reason);
  }
  const written = parsed.value;
  // It may be someone's notes, which --update must not replace.
  if (commandsOf(written).length === 0) {
    return failed(
      "This holds no command. Put “> ” before each, then run with --update to add the replies.",
    );
  }
  const played = replayed(pack, written, adviser);
  const difference = firstDifference(written, played);
  if (!difference) {
    return fine("passed");
  }
  if (update) {
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    const page = formatTranscript(played).replaceAll("\n", lineEnd);
    const exported = await exportFile(path, page);
    return exported.ok ? fine("updated") : failed(exported.reason);
  }
  if (written.exchanges.every(({ reply }) => reply.length === 0)) {
    return failed(
      "This holds only commands. Run with --update to add the replies, and read them through.",
    );
  }
  const { command, line } = difference;
  const part = command === null ? "The opening" : `The reply to “${command}”`;
  const { report } = failed(`${part} differs (- expected, + got):`, line);
  return {
    outcome: "failed",
    report: report + linesOf(difference, ink),
    differs: true,
  };
}
