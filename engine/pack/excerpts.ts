import type { Diagnostic } from "./diagnostic.ts";
import type { SourceFile } from "./read-file.ts";
import { decode } from "./source-text.ts";

const mostCharacters = 160;
/** How much of a long line is kept before the place of the mistake. */
const lead = 40;
/** Those that move the cursor or turn the direction of writing, and halves of a character. */
const controls = /[^\P{Cc}\t]|[\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu;

function excerpt(
  line: string,
  column: number,
): Pick<Diagnostic, "source" | "sourceColumn"> {
  const start = Math.max(
    0,
    Math.min(column - 1 - lead, line.length - mostCharacters),
  );
  const end = start + mostCharacters;
  const kept = line.slice(start, end).replace(controls, "\ufffd");
  const source = `${kept}${end < line.length ? "…" : ""}`;
  return start > 0
    ? { source: `…${source}`, sourceColumn: column - start + 1 }
    : { source };
}

/** Gives each diagnostic the line that it points to, cut to a length that can be shown. */
export function withSourceLines(
  diagnostics: readonly Diagnostic[],
  files: readonly SourceFile[],
): Diagnostic[] {
  const faulty = new Set(diagnostics.map(({ file }) => file));
  const lines = new Map(
    files
      .filter(({ path }) => faulty.has(path))
      .map(({ path, bytes }) => [path, decode(bytes, true).split(/\r\n?|\n/u)]),
  );
  return diagnostics.map((diagnostic) => {
    const line = lines.get(diagnostic.file)?.[diagnostic.line - 1]?.trimEnd();
    return line
      ? { ...diagnostic, ...excerpt(line, diagnostic.column) }
      : diagnostic;
  });
}
