import { Composer, Lexer, Parser, type CST, type Document } from "yaml";
import { limits } from "../rules/limits.ts";

/** Besides a collection for each level, the parser holds the document and the token that it is reading. */
const deepestStack = limits.nesting + 2;

/**
 * The documents of a text, or the offset at which it is nested too deeply.
 * The parser is fed by hand, because it would fill the memory before it noticed.
 */
export function parseDocuments(text: string): Document.Parsed[] | number {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
    }
    if (parser.stack.length > deepestStack) {
      return parser.offset;
    }
  }
  // The core schema keeps `no` a word under `%YAML 1.1`. The reader finds repeated keys in linear time.
  const composer = new Composer({ schema: "core", uniqueKeys: false });
  return [...composer.compose([...tokens, ...parser.end()])];
}
