import { seedOf } from "../../rules/chance.ts";
import { refuse, type Refusal, type Result } from "../../rules/result.ts";
import {
  spanText,
  type ParagraphStyle,
  type StyledText,
} from "../../rules/styled-text.ts";
import type { Setup } from "../game.ts";

/** A command and the game's reply, or with no command the opening. */
export interface Exchange {
  /** The `#` lines above it. The opening's include the settings. */
  readonly comments: readonly string[];
  readonly command: string | null;
  /** As the file has them, escaped. */
  readonly reply: readonly string[];
}

export interface Transcript<Part extends Exchange = Exchange> {
  readonly setup: Setup;
  readonly exchanges: readonly Part[];
  readonly closingComments: readonly string[];
}

/** An exchange that was read from a file. Lines count from 1. */
export interface WrittenExchange extends Exchange {
  readonly line: number;
  readonly replyLines: readonly number[];
}

/** The same game as `play --script` starts. */
const usualSetup: Setup = { seed: 0, playerName: "", tutorial: true };

const lineEnd = /\r\n?|\n/u;

export function gapBetween(
  before: ParagraphStyle,
  after: ParagraphStyle,
): string {
  const together =
    before === "input" ||
    before === "room" ||
    (before === "choice" && after === "choice");
  return together ? "\n" : "\n\n";
}

/** A backslash keeps a line of the story from being read as a command or a comment. */
export function escapedLine(line: string): string {
  return line.replace(/^[>#\\]/u, "\\$&").trimEnd();
}

export function oneLine(text: string): string {
  return text.replace(/[\r\n]+/gu, " ").trim();
}

/** Where the lines that are not blank begin and end. */
function filledRange(lines: readonly string[]): [number, number] {
  return [
    Math.max(0, lines.findIndex(Boolean)),
    lines.findLastIndex(Boolean) + 1,
  ];
}

export function replyOf(text: StyledText): string[] {
  let page = "";
  let before: ParagraphStyle = "input";
  for (const { style, spans } of text) {
    if (style !== "input") {
      const indent = style === "choice" ? "  " : "";
      page += gapBetween(before, style);
      page += spanText(spans).replace(/^/gmu, indent);
    }
    before = style;
  }
  const lines = page.split(lineEnd).map(escapedLine);
  return lines.slice(...filledRange(lines));
}

/** The header lines for what differs from the usual game. */
export function headerOf({ seed, playerName, tutorial }: Setup): string[] {
  return [
    seed === usualSetup.seed ? [] : `# seed: ${seed}`,
    playerName === "" ? [] : `# name: ${oneLine(playerName)}`,
    tutorial ? [] : "# tutorial: off",
  ].flat();
}

function setupOf(header: readonly string[]): Result<Setup> {
  let setup = usualSetup;
  for (const line of header) {
    const [, written = "", value = ""] =
      /^#\s*(seed|name|tutorial)\s*:\s*(.*)/iu.exec(line) ?? [];
    const key = written.toLowerCase();
    const unlike = (rule: string): Refusal =>
      refuse("badHeader", `The ${key} is ${rule}, not “${value}”.`);
    if (key === "name") {
      setup = { ...setup, playerName: value };
    } else if (key === "seed") {
      const seed = seedOf(value);
      if (seed === undefined) {
        return unlike("a whole number");
      }
      setup = { ...setup, seed };
    } else if (key === "tutorial") {
      if (!/^(on|yes|true|off|no|false)$/iu.test(value)) {
        return unlike("“on” or “off”");
      }
      setup = { ...setup, tutorial: /^(on|yes|true)$/iu.test(value) };
    }
  }
  return { ok: true, value: setup };
}

/** Line endings, spaces at the end of a line, and blank lines around a reply count for nothing. */
export function parseTranscript(
  text: string,
): Result<Transcript<WrittenExchange>> {
  const begin = (
    command: string | null,
    line: number,
    comments: string[],
  ): WrittenExchange & { reply: string[]; replyLines: number[] } => ({
    comments,
    command,
    line,
    reply: [],
    replyLines: [],
  });
  const header: string[] = [];
  let current = begin(null, 1, header);
  const parts = [current];
  let comments = header;
  for (const [index, written] of text.split(lineEnd).entries()) {
    const line = written.trimEnd();
    if (line.startsWith("#")) {
      comments.push(line);
      continue;
    }
    if (line !== "" && comments === header) {
      comments = [];
    }
    if (line.startsWith(">")) {
      current = begin(line.slice(1).trim(), index + 1, comments);
      parts.push(current);
      comments = [];
    } else {
      current.reply.push(line);
      current.replyLines.push(index + 1);
    }
  }
  const setup = setupOf(header);
  if (!setup.ok) {
    return setup;
  }
  const exchanges = parts.map((part) => {
    const range = filledRange(part.reply);
    return {
      ...part,
      reply: part.reply.slice(...range),
      replyLines: part.replyLines.slice(...range),
    };
  });
  const closingComments = comments === header ? [] : comments;
  return {
    ok: true,
    value: { setup: setup.value, exchanges, closingComments },
  };
}

export function formatTranscript({
  exchanges,
  closingComments,
}: Transcript): string {
  return exchanges
    .flatMap(({ comments, command, reply }) =>
      command === null
        ? [comments, reply]
        : [[...comments, `> ${command}`.trimEnd(), ...reply]],
    )
    .concat([closingComments])
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

export function commandsOf({ exchanges }: Transcript): string[] {
  return exchanges.flatMap(({ command }) => command ?? []);
}
