import {
  isCollection,
  isScalar,
  type Document,
  type Node,
  type YAMLError,
} from "yaml";
import { nodesOf } from "./documents.ts";

/** What keeps a text from being read as YAML. */
export interface Fault {
  readonly offset: number;
  readonly message: string;
  /** The name of the anchor that was not found. */
  readonly anchor?: string;
}

const quoteIt = "Put the whole text in double quotes.";
export const tabbed =
  "This line is indented with a tab. YAML needs spaces, so replace the tabs in this file.";
const oddSpace =
  "This line has a non-breaking space, which YAML does not take for a space. Replace those in this file with ordinary ones.";
const oddIndent = /^ *[^\P{Zs} ]/u;
/** Such a space before a key or a dash, or just after one. */
const oddLayout =
  /^(?=.*[^\P{Zs} ])(?:(?= *[^\P{Zs} ])\p{Zs}+(?:-|[\p{L}\p{N}_-]+:)(?:\s|$)| *(?:- +)*(?:-|[\p{L}\p{N}_-]+:) *[^\P{Zs} ])/gmu;

/** Puts the parser's complaint in an author's terms, at the place where the mistake is. */
export function explain(
  problem: YAMLError,
  document: Document,
  text: string,
): Fault {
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

/** Where a non-breaking space does the work of a space. Inside a quoted or block text it is the author's own. */
export function oddSpaceIn(
  text: string,
  roots: readonly Node[],
): Fault | undefined {
  const lines = /[^\P{Zs} ]/u.test(text) ? [...text.matchAll(oddLayout)] : [];
  const texts = (lines.length === 0 ? [] : roots)
    .flatMap(nodesOf)
    .flatMap((node) =>
      isScalar(node) && node.type !== "PLAIN" && node.range ? [node.range] : [],
    );
  const line = lines.find(
    ({ index }) => !texts.some(([start, end]) => start < index && index < end),
  );
  return line && { offset: line.index, message: oddSpace };
}

export function fenceIn(text: string): Fault | undefined {
  const offset = text.search(/^```/mu);
  const message = "Lines of ``` belong to Markdown, not to YAML. Remove them.";
  return offset < 0 ? undefined : { offset, message };
}
