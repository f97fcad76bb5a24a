import { printParseErrorCode, visit } from "jsonc-parser";
import type { SourceText, Spot } from "../source-text.ts";
import type { Element } from "./element.ts";
import { MapFault } from "./fault.ts";

class Fields extends Map<string, unknown> {
  constructor(readonly spot: Spot) {
    super();
  }
}

/** Unlike `JSON.parse`, this keeps each object's place, and unlike a syntax tree it spends nothing on each tile. */
function parse(source: SourceText): unknown {
  const top: unknown[] = [];
  const open: (Fields | unknown[])[] = [];
  let key = "";
  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? top;
    if (parent instanceof Fields) {
      parent.set(key, value);
    } else {
      parent.push(value);
    }
  };
  const begin = (value: Fields | unknown[]): void => {
    add(value);
    open.push(value);
  };
  visit(
    source.text,
    {
      onObjectBegin: (offset) => begin(new Fields({ source, offset })),
      onArrayBegin: () => begin([]),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, offset) {
        const parent = open.at(-1);
        if (parent instanceof Fields && parent.has(name)) {
          throw new MapFault({ source, offset }, `"${name}" is given twice.`);
        }
        key = name;
      },
      onError(code, offset) {
        const reason = printParseErrorCode(code)
          .replace(/\B[A-Z]/gu, " $&")
          .toLowerCase();
        throw new MapFault(
          { source, offset },
          `This is not valid JSON: ${reason}.`,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

function scalarsOf(entries: Iterable<[string, unknown]>): Map<string, string> {
  return new Map(
    [...entries]
      .filter(([, value]) => typeof value !== "object")
      .map(([name, value]) => [name, String(value)]),
  );
}

function made(tag: string, spot: Spot, parts: Partial<Element> = {}): Element {
  return { tag, attributes: new Map(), children: [], text: "", spot, ...parts };
}

function listOf(owner: Fields, key: string): Fields[] {
  const list = owner.get(key) ?? [];
  if (Array.isArray(list) && list.every((item) => item instanceof Fields)) {
    return list;
  }
  throw new MapFault(
    owner.spot,
    list instanceof Fields
      ? `"${key}" must be a list. If this file is from a Tiled before 1.2, save it again with a newer one.`
      : `"${key}" must be a list of objects.`,
  );
}

const layerTags = new Map([
  ["tilelayer", "layer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

function layerOf(fields: Fields): Element {
  const type = scalarsOf(fields).get("type") ?? "";
  const tag = layerTags.get(type);
  if (tag === undefined) {
    throw new MapFault(
      fields.spot,
      `"${type}" is not a type of layer. Tiled has ${[...layerTags.keys()].join(", ")}.`,
    );
  }
  // On a layer, unlike a tile or an object, "type" is never the class.
  fields.delete("type");
  const layer = convert(tag, fields);
  return tag === "layer"
    ? { ...layer, children: [...layer.children, dataOf("data", fields)] }
    : layer;
}

function dataOf(tag: string, fields: Fields): Element {
  const data = fields.get("data");
  return made(tag, fields.spot, {
    attributes: scalarsOf(fields),
    children: listOf(fields, "chunks").map((chunk) => dataOf("chunk", chunk)),
    text: typeof data === "string" ? data : "",
    cells: Array.isArray(data) ? data : undefined,
  });
}

function convert(tag: string, fields: Fields): Element {
  const { spot } = fields;
  const all = (key: string, childTag: string): Element[] =>
    listOf(fields, key).map((child) => convert(childTag, child));
  const single = ["tileset", "object"].flatMap((key) => {
    const child = fields.get(key);
    return child instanceof Fields ? [convert(key, child)] : [];
  });
  const shapes = ["point", "ellipse", "capsule", "polygon", "polyline"]
    .filter((shape) => Boolean(fields.get(shape)))
    .map((shape) => made(shape, spot));
  return made(tag, spot, {
    attributes: scalarsOf(fields),
    children: [
      made("properties", spot, { children: all("properties", "property") }),
      ...all("tilesets", "tileset"),
      ...all("tiles", "tile"),
      ...all("objects", "object"),
      ...listOf(fields, "layers").map(layerOf),
      ...single,
      ...shapes,
    ],
  });
}

/** The top of a file, which is taken to be what is `expected` unless it says otherwise. */
export function jsonRoot(
  source: SourceText,
  expected: string,
): Element | undefined {
  const top = parse(source);
  return top instanceof Fields
    ? convert(scalarsOf(top).get("type") ?? expected, top)
    : undefined;
}
