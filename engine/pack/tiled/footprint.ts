import type { Size } from "../../settlement/geometry.ts";
import { numberOf } from "./element.ts";
import type { Grid, Point } from "./grid.ts";
import type { Bounds } from "./ground.ts";
import type { MapObject } from "./objects.ts";

/** Clockwise on the screen. Rounding keeps right angles exact, and the result the same on every machine. */
function turn({ x, y }: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const cosine = Math.round(Math.cos(radians) * 4096) / 4096;
  const sine = Math.round(Math.sin(radians) * 4096) / 4096;
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

/** A shape's width and height in tiles. */
export function extentOf({ element }: MapObject, grid: Grid): Point {
  return grid.objectToTiles({
    x: numberOf(element, "width", 0),
    y: numberOf(element, "height", 0),
  });
}

/** On the screen, from an object's position to the middle of the ground that it stands on, before it is turned. */
function toMiddle(object: MapObject, size: Size, grid: Grid): Point {
  const { element, tileset } = object;
  if (tileset === undefined) {
    const extent = extentOf(object, grid);
    return grid.tilesToScreen({ x: extent.x / 2, y: extent.y / 2 });
  }
  const width =
    numberOf(element, "width", 0) || numberOf(tileset, "tilewidth", 0);
  const height =
    numberOf(element, "height", 0) || numberOf(tileset, "tileheight", 0);
  const given = tileset.attributes.get("objectalignment") ?? "unspecified";
  const usual = grid.isIsometric ? "bottom" : "bottomleft";
  const anchor = given === "unspecified" ? usual : given;
  const across = anchor.endsWith("left")
    ? 0.5
    : anchor.endsWith("right")
      ? -0.5
      : 0;
  const down = anchor.startsWith("top")
    ? 1
    : anchor.startsWith("bottom")
      ? 0
      : 0.5;
  // A picture may be taller than its footprint, and then stands on the lower edge.
  const depth = grid.tilesToScreen({ x: size.width, y: size.height }).y;
  return { x: width * across, y: height * down - Math.min(height, depth) / 2 };
}

/** The tiles that something of `size` covers where an object is, after `quarters` turns. */
export function footprintOf(
  object: MapObject,
  size: Size,
  quarters: number,
  grid: Grid,
): Bounds {
  const { element, layer } = object;
  const degrees = numberOf(element, "rotation", 0);
  const turned = (times: number): Size =>
    times % 2 === 0 ? size : { width: size.height, height: size.width };
  const position = grid.objectToTiles({
    x: numberOf(element, "x", 0),
    y: numberOf(element, "y", 0),
  });
  const drawn = turned(quarters - Math.round(degrees / 90));
  const step = turn(toMiddle(object, drawn, grid), degrees);
  const shift = grid.screenToTiles({
    x: step.x + layer.offset.x,
    y: step.y + layer.offset.y,
  });
  const { width, height } = turned(quarters);
  return {
    x: Math.round(position.x + shift.x - width / 2),
    y: Math.round(position.y + shift.y - height / 2),
    width,
    height,
  };
}
