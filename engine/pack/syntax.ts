import { isScalar, type Alias, type Node } from "yaml";
import { limits } from "../rules/limits.ts";
import { resolveAliases } from "./aliases.ts";
import { error, type Diagnostic } from "./diagnostic.ts";
import { parseDocuments } from "./documents.ts";
import type { SourceText } from "./source-text.ts";
import {
  explain,
  fenceIn,
  oddSpaceIn,
  tabbed,
  type Fault,
} from "./syntax-faults.ts";

/** One well-formed YAML document. Its nodes' offsets count from `base`. */
export interface Tree {
  readonly root: Node;
  readonly base: number;
  readonly aliases: ReadonlyMap<Alias, Node>;
}

export interface Syntax {
  readonly trees: Tree[];
  readonly diagnostics: Diagnostic[];
  /** The text that could not be read. An id that stands in it may well be defined there. */
  readonly unread: string[];
}

export const tooDeep = `This is nested more than ${limits.nesting} levels deep, which is the limit.`;

/** The trees of a text, or its first fault. */
function parse(text: string, base: number): Tree[] | Fault {
  const trees: Tree[] = [];
  const documents = parseDocuments(text);
  if (typeof documents === "number") {
    return { offset: documents, message: tooDeep };
  }
  for (const document of documents) {
    const problem =
      document.errors[0] ??
      document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    const root = document.contents;
    if (problem) {
      return explain(problem, document, text);
    }
    if (root && !(isScalar(root) && root.value === null)) {
      const aliases = new Map<Alias, Node>();
      const fault = text.includes("*")
        ? resolveAliases(root, aliases)
        : undefined;
      if (fault) {
        return fault;
      }
      trees.push({ root, base, aliases });
    }
  }
  return trees;
}

/**
 * Parses a file. One fault confuses the parser about all that follows, so a
 * faulty list is read again entry by entry: each mistake then gives one
 * message, and the sound entries are still checked.
 */
export function parseSource(source: SourceText): Syntax {
  const { text } = source;
  const whole = parse(text, 0);
  const pasted = Array.isArray(whole)
    ? oddSpaceIn(
        text,
        whole.map(({ root }) => root),
      )
    : (fenceIn(text) ?? oddSpaceIn(text, []));
  if (pasted) {
    const diagnostics = [error(source.place(pasted.offset), pasted.message)];
    return { trees: [], diagnostics, unread: [text] };
  }
  if (Array.isArray(whole)) {
    return { trees: whole, diagnostics: [], unread: [] };
  }
  const syntax: Syntax = { trees: [], diagnostics: [], unread: [] };
  const isList = /^(?!#|---|%)\S./mu.exec(text)?.[0] === "- ";
  const starts = isList
    ? [...text.matchAll(/^- /gmu)].map(({ index }) => index).slice(1)
    : [];
  for (const [index, start] of [0, ...starts].entries()) {
    const entry = text.slice(start, starts[index]);
    const part = starts.length > 0 ? parse(entry, start) : whole;
    if (Array.isArray(part)) {
      syntax.trees.push(...part);
    } else {
      syntax.unread.push(entry);
      const isAnchoredEarlier =
        part.anchor !== undefined &&
        text.lastIndexOf(`&${part.anchor}`, start) >= 0;
      const isRepeat =
        part.message === tabbed &&
        syntax.diagnostics.some(({ message }) => message === tabbed);
      if (!isAnchoredEarlier && !isRepeat) {
        syntax.diagnostics.push(
          error(source.place(start + part.offset), part.message),
        );
      }
    }
  }
  if (syntax.diagnostics.length === 0) {
    syntax.diagnostics.push(error(source.place(whole.offset), whole.message));
  }
  return syntax;
}
