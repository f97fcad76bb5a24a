import { startOf } from "../diagnostic.ts";
import { decode, SourceText, type Spot } from "../source-text.ts";
import type { Element } from "./element.ts";
import { MapFault } from "./fault.ts";
import { jsonRoot } from "./json.ts";
import { xmlRoot } from "./xml.ts";

export type Read = (path: string) => Uint8Array | undefined;

type Kind = "map" | "tileset" | "template";

/** Where a path leads from a file, or nothing if it is absolute or climbs out of the top folder. */
function resolve(from: string, path: string): string | undefined {
  if (/^([a-z]*:|[/\\])/iu.test(path)) {
    return undefined;
  }
  const parts = from.split("/").slice(0, -1);
  for (const part of path.split(/[/\\]/u)) {
    if (part === "..") {
      if (parts.pop() === undefined) {
        return undefined;
      }
    } else if (part !== "." && part !== "") {
      parts.push(part);
    }
  }
  return parts.join("/");
}

function parseFile(file: string, bytes: Uint8Array, kind: Kind): Element {
  const top = startOf(file);
  let source: SourceText;
  try {
    source = new SourceText(file, decode(bytes));
  } catch {
    throw new MapFault(top, "This is not UTF-8 text. Save it again as UTF-8.");
  }
  if (source.text.trim() === "") {
    throw new MapFault(top, "This file is empty.");
  }
  let root: Element | undefined;
  try {
    // Endings such as .xml and .json are free to choose, so the content decides.
    root = /^\s*</u.test(source.text)
      ? xmlRoot(source)
      : jsonRoot(source, kind);
  } catch (problem) {
    // Both parsers recurse, and this is the stack running out.
    throw problem instanceof RangeError
      ? new MapFault(top, "This is nested too deeply to read.")
      : problem;
  }
  if (root?.tag !== kind) {
    const found = root === undefined ? "" : `, but a "${root.tag}"`;
    throw new MapFault(top, `This is not a Tiled ${kind}${found}.`);
  }
  return root;
}

/** A map's files, each parsed once. */
export class TiledFiles {
  private readonly parsed = new Map<string, Element>();

  constructor(private readonly read: Read) {}

  map(file: string): Element {
    const bytes = this.read(file);
    if (bytes === undefined) {
      throw new MapFault(
        startOf(file),
        "There is no such map. A map is a .tmx, .tmj or .json file under settlement/.",
      );
    }
    return parseFile(file, bytes, "map");
  }

  /** The file that `path`, written at `spot`, leads to. */
  linked(spot: Spot, path: string, kind: Kind): Element {
    const file = resolve(spot.source.file, path);
    const known = this.parsed.get(file ?? "");
    if (known?.tag === kind) {
      return known;
    }
    const bytes = file === undefined ? undefined : this.read(file);
    if (file === undefined || bytes === undefined) {
      throw new MapFault(
        spot,
        `The ${kind} "${path}" ${file === undefined ? "is outside the pack" : `was not found at ${file}`}. Keep it under settlement/, and point the map at it there.`,
      );
    }
    const root = parseFile(file, bytes, kind);
    this.parsed.set(file, root);
    return root;
  }
}
