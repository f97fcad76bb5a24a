import type { Spot } from "../source-text.ts";
import { MapFault } from "./fault.ts";

/** A part of one of Tiled's files. JSON is put in the shape of the XML, so that one reader serves both. */
export interface Element {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: readonly Element[];
  readonly text: string;
  /** The tiles of a layer or chunk, where JSON has them as an array. */
  readonly cells?: readonly unknown[];
  readonly spot: Spot;
}

export function childrenOf(element: Element, tag: string): Element[] {
  return element.children.filter((child) => child.tag === tag);
}

/** An attribute that is a number. Without a `fallback` it has to be there. */
export function numberOf(
  element: Element,
  name: string,
  fallback?: number,
): number {
  const text = element.attributes.get(name)?.trim() ?? "";
  const number = text === "" ? fallback : Number(text);
  if (number === undefined || !Number.isFinite(number)) {
    throw new MapFault(
      element.spot,
      text === ""
        ? `This ${element.tag} has no "${name}".`
        : `"${name}" must be a number, not "${text}".`,
    );
  }
  return number;
}

export function integerOf(
  element: Element,
  name: string,
  minimum = -Infinity,
  fallback?: number,
): number {
  const number = numberOf(element, name, fallback);
  if (!Number.isInteger(number) || number < minimum) {
    const bound = minimum > -Infinity ? ` from ${minimum} up` : "";
    throw new MapFault(
      element.spot,
      `"${name}" must be a whole number${bound}, not ${number}.`,
    );
  }
  return number;
}

export function switchOf(
  element: Element,
  name: string,
  fallback: boolean,
): boolean {
  const text = element.attributes.get(name);
  return text === undefined ? fallback : text !== "0" && text !== "false";
}

/** What an author has said about a tile, layer or object. */
export interface Label {
  readonly className: string;
  /** By their names in lower case. */
  readonly properties: ReadonlyMap<string, string>;
  readonly spot: Spot;
}

export function labelOf(element: Element): Label {
  const { attributes, spot } = element;
  const properties = childrenOf(element, "properties")
    .flatMap((list) => childrenOf(list, "property"))
    .map((property): [string, string] => [
      (property.attributes.get("name") ?? "").trim().toLowerCase(),
      (property.attributes.get("value") ?? property.text).trim(),
    ])
    .filter(([, value]) => value !== "");
  // Tiled 1.9 wrote "class" where the versions before and after write "type".
  const className = attributes.get("class") || attributes.get("type") || "";
  return { className: className.trim(), properties: new Map(properties), spot };
}

/** A label with what it leaves unsaid taken from another, as Tiled does for templates and tile objects. */
export function inherit(label: Label, base: Label | undefined): Label {
  return base === undefined
    ? label
    : {
        className: label.className || base.className,
        properties: new Map([...base.properties, ...label.properties]),
        spot: label.spot,
      };
}
