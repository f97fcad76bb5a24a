import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import type { SourceText } from "../source-text.ts";
import type { Element } from "./element.ts";
import { MapFault } from "./fault.ts";

function convert(node: XmlElement, source: SourceText): Element {
  return {
    tag: node.name,
    attributes: new Map(Object.entries(node.attributes)),
    children: node.children
      .filter((child) => child instanceof XmlElement)
      .map((child) => convert(child, source)),
    text: node.children
      .map((child) => (child instanceof XmlText ? child.text : ""))
      .join(""),
    spot: { source, offset: node.start },
  };
}

/** The parser knows only XML's own five entities, so a file cannot define one that expands. */
export function xmlRoot(source: SourceText): Element | undefined {
  try {
    const { root } = parseXml(source.text, { includeOffsets: true });
    return root === null ? undefined : convert(root, source);
  } catch (problem) {
    if (!(problem instanceof XmlError)) {
      throw problem;
    }
    const [reason = ""] = problem.message.split(" (line ");
    throw new MapFault(
      { file: source.file, line: problem.line, column: problem.column },
      `This is not valid XML. ${reason}.`,
    );
  }
}
