import {
  Composer,
  isCollection,
  isNode,
  isPair,
  isSeq,
  Lexer,
  Parser,
  type CST,
  type Document,
  type Node,
  type ParsedNode,
} from "yaml";
import { limits } from "../rules/limits.ts";

/** Besides a collection for each level, the parser holds the document and the token that it is reading. */
const deepestStack = limits.nesting + 2;
const entriesAtOnce = 64;
/** The parser may still move a comment between the last entries of a list. */
const openEntries = 2;

function compose(tokens: CST.Token[]): Document.Parsed[] {
  // The core schema keeps `no` a word under `%YAML 1.1`. The reader finds repeated keys in linear time.
  const composer = new Composer({ schema: "core", uniqueKeys: false });
  return [...composer.compose(tokens)];
}

/**
 * Takes the finished entries out of a long list that is being parsed. Their
 * tokens are far larger than their nodes, and are cheap to collect only while young.
 * Null if they are better left to be composed with the whole document.
 */
function takeEntries(
  document: CST.Document,
  list: CST.BlockSequence,
): ParsedNode[] | null {
  const items = list.items.slice(0, -openEntries);
  const [part] = compose([{ ...document, value: { ...list, items } }]);
  if (
    !isSeq(part?.contents) ||
    part.contents.tag !== undefined ||
    part.errors.length + part.warnings.length > 0
  ) {
    return null;
  }
  list.items.splice(0, items.length);
  return part.contents.items;
}

/**
 * The documents of a text, or the offset at which it is nested too deeply.
 * The parser is fed by hand, because it would fill the memory before it noticed.
 */
export function parseDocuments(text: string): Document.Parsed[] | number {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const taken: ParsedNode[] = [];
  let isTaking = true;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      isTaking &&= token.type !== "document" && token.type !== "directive";
    }
    const { stack } = parser;
    if (stack.length > deepestStack) {
      return parser.offset;
    }
    const list = stack[1];
    if (
      isTaking &&
      list?.type === "block-seq" &&
      list.items.length > entriesAtOnce &&
      stack[0]?.type === "document"
    ) {
      const entries = takeEntries(stack[0], list);
      taken.push(...(entries ?? []));
      isTaking = entries !== null;
    }
  }
  const documents = compose([...tokens, ...parser.end()]);
  const first = documents[0]?.contents;
  if (isSeq(first)) {
    first.items = taken.concat(first.items);
  }
  return documents;
}

/** A node and all that it holds, in the order of the text. */
export function nodesOf(root: unknown): Node[] {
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
