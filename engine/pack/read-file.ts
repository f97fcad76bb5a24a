import { isSeq } from "yaml";
import { Cursor, PastLimit } from "./cursor.ts";
import { holdsList } from "./files.ts";
import type { Findings } from "./findings.ts";
import { Reader } from "./reader.ts";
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
  findings.unread.add(source.text.replaceAll("\0", ""));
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
  const cursor = new Cursor(source, tree, findings);
  const value = new Reader(cursor).readRoot(sections[section]);
  if (validate(value) && cursor.damaged.size === 0) {
    return [value];
  }
  const { root } = tree;
  const entries = isSeq(root) && holdsList(section) ? root.items : [root];
  const skipped = new Set(cursor.damaged);
  for (const problem of validate.errors ?? []) {
    const entry = entries[holdsList(section) ? Number(pathOf(problem)[0]) : 0];
    // What is missing may be just what was skipped.
    if (
      !skipped.has(entry) ||
      !/^(required|minItems)$/u.test(problem.keyword)
    ) {
      reportSchemaError(
        problem,
        value,
        sections[section],
        cursor.spot(root),
        findings,
      );
    }
    cursor.damaged.add(entry);
  }
  findings.incomplete.add(section);
  findings.texts = findings.texts.filter(({ entry }) => !skipped.has(entry));
  const sound = Array.isArray(value)
    ? value.filter((_, index) => !cursor.damaged.has(entries[index]))
    : undefined;
  return validate(sound) ? [sound] : [];
}

function documentsOf<Name extends Section>(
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
    unread.forEach((text) => findings.unread.add(text));
    const [, second] = trees;
    if (second && !holdsList(section) && diagnostics.length === 0) {
      findings.error(
        { source, offset: second.root.range?.[0] ?? 0 },
        'This file holds one mapping, but "---" starts another. Remove that line.',
      );
    }
    return trees.flatMap((tree) => validated(section, source, tree, findings));
  } catch (problem) {
    if (!(problem instanceof PastLimit)) {
      throw problem;
    }
    findings.error(problem.spot, problem.message);
    findings.unread.add(source.text);
    return [];
  }
}

/** The valid documents of one file. Whatever is wrong with it goes into `findings`, which are the file's own. */
export function readFile<Name extends Section>(
  section: Name,
  file: SourceFile,
  findings: Findings,
): Pack[Name][] {
  const documents = documentsOf(section, file, findings);
  if (findings.unread.size > 0) {
    findings.incomplete.add(section);
  }
  return documents;
}
