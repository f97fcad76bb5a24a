import { diffArrays } from "diff";
import type { Transcript, WrittenExchange } from "./format.ts";

export interface DifferentLine {
  /** `-` is only in the file, and `+` only in what the game says now. */
  readonly mark: "-" | "+" | " ";
  readonly text: string;
}

export interface Difference {
  /** Null for the opening. */
  readonly command: string | null;
  /** Of the file, counting from 1. */
  readonly line: number;
  /** From one line before the first that differs to one after the last. */
  readonly lines: readonly DifferentLine[];
}

export function firstDifference(
  written: Transcript<WrittenExchange>,
  played: Transcript,
): Difference | null {
  for (const [index, exchange] of written.exchanges.entries()) {
    const { command, reply, replyLines } = exchange;
    const now = played.exchanges[index]?.reply ?? [];
    const lines = diffArrays([...reply], [...now]).flatMap(
      ({ added, removed, value }) =>
        value.map((text): DifferentLine => ({
          mark: added ? "+" : removed ? "-" : " ",
          text,
        })),
    );
    const first = lines.findIndex(({ mark }) => mark !== " ");
    if (first >= 0) {
      const last = lines.findLastIndex(({ mark }) => mark !== " ");
      return {
        command,
        line: replyLines[first] ?? replyLines.at(-1) ?? exchange.line,
        lines: lines.slice(Math.max(0, first - 1), last + 2),
      };
    }
  }
  return null;
}
