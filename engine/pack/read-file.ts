import { holdsList } from "./files.ts";
import type { Findings } from "./findings.ts";
import { PastLimit, Reader } from "./reader.ts";
import { pathOf, reportSchemaError } from "./schema-errors.ts";
import { sections, type Pack, type Section } from "./schema.ts";
import { decode, SourceText } from "./source-text.ts";
import { parseSource, type Tree } from "./syntax.ts";
import { validatorFor } from "./validators.ts";

export interface SourceFile {
  /** Relative to the pack's folder, with `/`. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

function textOf(
  { path, bytes }: SourceFile,
  findings: Findings,
): SourceText | undefined {
  try {
    const source = new SourceText(path, decode(bytes));
    if (!source.text.includes("\0")) {
      return source;
    }
  } catch {
    // Reported below, at the first byte that is not text.
  }
  const source = new SourceText(path, decode(bytes, true));
  const offset = Math.max(0, source.text.search(/[\0\ufffd]/u));
  findings.error(
    { source, offset },
    "The bytes here are not valid text. Save this file again as UTF-8.",
  );
  findings.unread.push(source.text.replaceAll("\0", ""));
  return undefined;
}

/** Of a list with mistakes, the sound entries are kept, so that later checks still see them. */
function validated<Name extends Section>(
  section: Name,
  source: SourceText,
  tree: Tree,
  findings: Findings,
): Pack[Name][] {
  const validate = validatorFor(section);
  const value = new Reader(source, tree, findings).readRoot(sections[section]);
  if (validate(value)) {
    return [value];
  }
  const problems = validate.errors ?? [];
  for (const problem of problems) {
    reportSchemaError(
      problem,
      value,
      { source, offset: tree.base + (tree.root.range?.[0] ?? 0) },
      findings,
    );
  }
  const faulty = new Set(problems.map((problem) => Number(pathOf(problem)[0])));
  const sound = Array.isArray(value)
    ? value.filter((_, index) => !faulty.has(index))
    : undefined;
  return validate(sound) ? [sound] : [];
}

/** The valid documents of one file. Whatever is wrong with it goes into `findings`. */
export function readFile<Name extends Section>(
  section: Name,
  file: SourceFile,
  findings: Findings,
): Pack[Name][] {
  const source = textOf(file, findings);
  if (!source) {
    return [];
  }
  try {
    const { trees, diagnostics, unread } = parseSource(source);
    for (const diagnostic of diagnostics) {
      findings.diagnostics.push(diagnostic);
    }
    findings.unread.push(unread.join("\n"));
    const [, second] = trees;
    if (second && !holdsList(section) && diagnostics.length === 0) {
      findings.error(
        { source, offset: second.root.range?.[0] ?? 0 },
        'This file holds one mapping, but "---" starts another.',
      );
    }
    return trees.flatMap((tree) => validated(section, source, tree, findings));
  } catch (problem) {
    if (!(problem instanceof PastLimit)) {
      throw problem;
    }
    findings.error(problem.spot, problem.message);
    findings.unread.push(source.text);
    return [];
  }
}
