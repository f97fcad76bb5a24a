import { limits } from "../../rules/limits.ts";
import type { Size } from "../../settlement/geometry.ts";
import type { SettlementContent } from "../../settlement/schema.ts";
import type { Spot } from "../source-text.ts";
import { childrenOf, numberOf } from "./element.ts";
import { MapFault } from "./fault.ts";
import { extentOf, footprintOf } from "./footprint.ts";
import type { Bounds } from "./ground.ts";
import { warnIfHidden, type Reading } from "./layers.ts";
import { kindsOnObjects, type Kind } from "./meaning.ts";
import type { MapObject } from "./objects.ts";

/** An object that means something, on Tiled's grid. */
export interface Piece extends Bounds {
  readonly kind: Kind;
  /** A position in the pack's list of its kind. */
  readonly index: number;
  readonly type: string;
  /** Counts from 1, as in the file. */
  readonly seat: number | undefined;
  readonly health: number | undefined;
  readonly quarters: number;
  readonly spot: Spot;
}

/** A property of the object, or else of its layer or groups. */
function propertyOf(
  { label, layer }: MapObject,
  name: string,
): string | undefined {
  return [label, ...layer.labels]
    .find(({ properties }) => properties.has(name))
    ?.properties.get(name);
}

function countOf(
  object: MapObject,
  name: string,
  most: number,
): number | undefined {
  const text = propertyOf(object, name);
  const count = Number(text);
  if (
    text !== undefined &&
    !(Number.isInteger(count) && count >= 1 && count <= most)
  ) {
    throw new MapFault(
      object.element.spot,
      `"${name}" must be a whole number from 1 to ${most}, not "${text}".`,
    );
  }
  return text === undefined ? undefined : count;
}

function quartersOf(object: MapObject): number {
  const degrees =
    propertyOf(object, "rotation") ?? numberOf(object.element, "rotation", 0);
  const quarters = Number(degrees) / 90;
  if (!Number.isInteger(quarters)) {
    throw new MapFault(
      object.element.spot,
      `A building or an area turns by 0, 90, 180 or 270 degrees, not by ${degrees}.`,
    );
  }
  return quarters & 3;
}

function hasShape({ element }: MapObject, ...shapes: string[]): boolean {
  return shapes.some((shape) => childrenOf(element, shape).length > 0);
}

/** A rectangle of deposits is filled with them. */
function depositSize(object: MapObject, { grid }: Reading): Size {
  const { x, y } = object.tileset ? { x: 1, y: 1 } : extentOf(object, grid);
  const [width, height] = [
    Math.max(1, Math.round(x)),
    Math.max(1, Math.round(y)),
  ];
  if (width * height > 1 && hasShape(object, "ellipse", "capsule")) {
    throw new MapFault(
      object.element.spot,
      "Only a rectangle can be filled with deposits. Paint other shapes on a tile layer.",
    );
  }
  return { width, height };
}

/** What an object is: what it says itself, or else what its layer says. */
function identify(
  { element, label, layer }: MapObject,
  { glossary, report }: Reading,
): [Kind, number] | undefined {
  // Under a class of its own, an object is not what its layer says.
  const labels = label.className === "" ? [label, ...layer.labels] : [label];
  for (const candidate of labels) {
    const meaning = glossary.meaningOf(candidate, kindsOnObjects);
    const [kind, other] = kindsOnObjects.filter((one) => one in meaning);
    if (kind !== undefined && other !== undefined) {
      throw new MapFault(
        candidate.spot,
        `This is marked as both a ${kind} and a ${other}.`,
      );
    }
    if (kind !== undefined) {
      return [kind, meaning[kind] ?? 0];
    }
  }
  const name = element.attributes.get("name") ?? "";
  const looksMeant =
    label.properties.has("seat") ||
    glossary.kindsNamed(name, kindsOnObjects).length > 0;
  if (looksMeant && label.className === "") {
    report.warn(
      element.spot,
      `The object "${name}" has no class, so it is ignored. Its class, not its name, says what it is.`,
    );
  }
  return undefined;
}

export function pieceOf(
  object: MapObject,
  content: SettlementContent,
  reading: Reading,
): Piece | undefined {
  const identity = identify(object, reading);
  if (identity === undefined) {
    return undefined;
  }
  const [kind, index] = identity;
  const { spot } = object.element;
  if (hasShape(object, "polygon", "polyline")) {
    throw new MapFault(
      spot,
      `A ${kind} must be a point, a rectangle or a tile, not a polygon or a line.`,
    );
  }
  warnIfHidden(object.layer, reading.report);
  const building = kind === "building" ? content.buildings[index] : undefined;
  const size =
    kind === "deposit"
      ? depositSize(object, reading)
      : { width: building?.width ?? 1, height: building?.height ?? 1 };
  const quarters =
    building !== undefined || size.width * size.height > 1
      ? quartersOf(object)
      : 0;
  return {
    ...footprintOf(object, size, quarters, reading.grid),
    kind,
    index,
    type: reading.glossary.idOf(kind, index),
    seat: countOf(object, "seat", limits.seats),
    health: countOf(object, "health", 100),
    quarters,
    spot,
  };
}
