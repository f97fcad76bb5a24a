import {
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  type Alias,
  type Document,
  type Node,
  type YAMLError,
} from "yaml";
import { limits } from "../rules/limits.ts";
import { error, type Diagnostic } from "./diagnostic.ts";
import { parseDocuments } from "./documents.ts";
import type { SourceText } from "./source-text.ts";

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

interface Fault {
  readonly offset: number;
  readonly message: string;
  /** The name of the anchor that was not found. */
  readonly anchor?: string;
}

const quoteIt = "Put the whole text in double quotes.";
const tabbed =
  "This line is indented with a tab. YAML needs spaces, so replace the tabs in this file.";
const oddSpace =
  "This line has a non-breaking space, which YAML does not take for a space. Replace those in this file with ordinary ones.";
const oddIndent = /^ *[^\P{Zs} ]/u;
/** Such a space before a key or a dash, or just after one. */
const oddLayout =
  /^(?=.*[^\P{Zs} ])(?:(?= *[^\P{Zs} ])\p{Zs}+(?:-|[\p{L}\p{N}_-]+:)(?:\s|$)| *(?:- +)*(?:-|[\p{L}\p{N}_-]+:) *[^\P{Zs} ])/gmu;
export const tooDeep = `This is nested more than ${limits.nesting} levels deep, which is the limit.`;

function nodesOf(root: unknown): Node[] {
  const nodes: Node[] = [];
  for (const pending = [root]; pending.length > 0;) {
    const next = pending.pop();
    if (isPair(next)) {
      pending.push(next.value, next.key);
    } else if (isNode(next)) {
      nodes.push(next);
      for (const item of isCollection(next) ? next.items.toReversed() : []) {
        pending.push(item);
      }
    }
  }
  return nodes;
}

/** Puts the parser's complaint in an author's terms, at the place where the mistake is. */
function explain(problem: YAMLError, document: Document, text: string): Fault {
  const [offset] = problem.pos;
  const lineStart = text.lastIndexOf("\n", offset - 1) + 1;
  const line = text.slice(lineStart).split("\n", 1)[0] ?? "";
  const opened = (test: (node: Node) => boolean): number =>
    nodesOf(document.contents).findLast(
      (node) =>
        (node.range?.[0] ?? 0) < offset &&
        (node.range?.[2] ?? 0) >= offset - 1 &&
        test(node),
    )?.range?.[0] ?? offset;
  if (problem.code === "TAB_AS_INDENT" || /^ *\t/u.test(line)) {
    return {
      offset: lineStart + Math.max(0, line.indexOf("\t")),
      message: tabbed,
    };
  }
  if (oddIndent.test(line)) {
    return { offset: lineStart, message: oddSpace };
  }
  if (/Missing closing .quote/u.test(problem.message)) {
    return {
      offset: opened(isScalar),
      message:
        "This quote is never closed. Add the same quote at the end of the text.",
    };
  }
  const bracket = /Flow (?:map|sequence) .*end with a ([\]}])/u.exec(
    problem.message,
  )?.[1];
  if (bracket !== undefined) {
    const start = opened(
      (node) =>
        isCollection(node) &&
        node.flow === true &&
        text[node.range?.[0] ?? 0] === (bracket === "}" ? "{" : "["),
    );
    return {
      offset: start,
      message: `This bracket is never closed with ${bracket}, or the lines inside it are not indented far enough.`,
    };
  }
  if (problem.code === "BLOCK_AS_IMPLICIT_KEY" && /: .*:(\s|$)/u.test(line)) {
    const curly = /: +[“‘„]/u.test(line) ? " Curly ones do not count." : "";
    return {
      offset,
      message: `This text holds a colon, which YAML takes for another key. ${quoteIt}${curly}`,
    };
  }
  if (
    /^\s*id: /u.test(line) ||
    problem.message.includes("without - indicator")
  ) {
    return {
      offset,
      message:
        'The entries of this list do not line up. Begin each with "- " at the same indentation, and put its other keys under the first.',
    };
  }
  if (problem.code === "TAG_RESOLVE_FAILED") {
    return {
      offset,
      message:
        'YAML takes "!" for a tag. Put the text in double quotes, or write { not: … } to turn a condition round.',
    };
  }
  const start = /^[\s-]*\w+: +(["'*{[&@`%])/u.exec(line)?.[1];
  if (
    start !== undefined &&
    (problem.code === "UNEXPECTED_TOKEN" || problem.code === "BAD_SCALAR_START")
  ) {
    const message =
      start === '"' || start === "'"
        ? `The text goes on after its closing ${start}. Use curly quotes inside a text.`
        : `YAML gives a special meaning to a text that starts with ${start}. ${quoteIt}`;
    return { offset, message };
  }
  const isLayout = [
    "BAD_INDENT",
    "BLOCK_AS_IMPLICIT_KEY",
    "MULTILINE_IMPLICIT_KEY",
    "MISSING_CHAR",
    "UNEXPECTED_TOKEN",
  ].includes(problem.code);
  const advice = isLayout
    ? " Check the indentation here, and that each key has a colon and a space after it."
    : problem.code === "BLOCK_IN_FLOW"
      ? " Put a comma between the entries inside brackets, and double quotes round a text with a colon."
      : " If it is text, put it in double quotes.";
  return {
    offset,
    message: `This is not valid YAML: ${problem.message.charAt(0).toLowerCase()}${problem.message.slice(1)}.${advice}`,
  };
}

/** How many values a node stands for. A long text counts by its length, since every use of it is stored. */
function expandedSize(
  root: Node,
  aliases: ReadonlyMap<Alias, Node>,
  sizes: Map<Node, number>,
): number {
  const sizeOf = (node: Node): number =>
    isAlias(node)
      ? (sizes.get(aliases.get(node) ?? node) ?? 1)
      : 1 + (isScalar(node) ? (node.source?.length ?? 0) >> 6 : 0);
  const size =
    sizes.get(root) ??
    nodesOf(root).reduce((sum, node) => sum + sizeOf(node), 0);
  sizes.set(root, size);
  return size;
}

/** Finds each alias's anchor in one pass. The library searches the document once for each. */
function resolveAliases(
  root: Node,
  aliases: Map<Alias, Node>,
): Fault | undefined {
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  let expansion = 0;
  for (const node of nodesOf(root)) {
    if (isAlias(node)) {
      const [offset = 0] = node.range ?? [];
      const target = anchors.get(node.source);
      if (!target) {
        return {
          offset,
          message: `YAML takes "*${node.source}" for an alias, and there is no anchor of that name before it. If it is text, put it in double quotes.`,
          anchor: node.source,
        };
      }
      if (
        (target.range?.[0] ?? 0) <= offset &&
        offset < (target.range?.[1] ?? 0)
      ) {
        return {
          offset,
          message: `The anchor "${node.source}" is used inside itself. Remove this alias.`,
        };
      }
      aliases.set(node, target);
      expansion += expandedSize(target, aliases, sizes);
      if (expansion > limits.aliasedValues) {
        const limit = limits.aliasedValues.toLocaleString("en");
        return {
          offset,
          message: `This file's aliases expand to more than ${limit} values, which is the limit.`,
        };
      }
    } else if (node.anchor !== undefined) {
      anchors.set(node.anchor, node);
    }
  }
  return undefined;
}

/** Where a non-breaking space does the work of a space. Inside a quoted or block text it is the author's own. */
function oddSpaceIn(text: string, trees: readonly Tree[]): Fault | undefined {
  const lines = /[^\P{Zs} ]/u.test(text) ? [...text.matchAll(oddLayout)] : [];
  const texts = (lines.length === 0 ? [] : trees)
    .flatMap(({ root }) => nodesOf(root))
    .flatMap((node) =>
      isScalar(node) && node.type !== "PLAIN" && node.range ? [node.range] : [],
    );
  const line = lines.find(
    ({ index }) => !texts.some(([start, end]) => start < index && index < end),
  );
  return line && { offset: line.index, message: oddSpace };
}

function fenceIn(text: string): Fault | undefined {
  const offset = text.search(/^```/mu);
  const message = "Lines of ``` belong to Markdown, not to YAML. Remove them.";
  return offset < 0 ? undefined : { offset, message };
}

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
    ? oddSpaceIn(text, whole)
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
