import { numberOf, type Element } from "./element.ts";
import { MapFault } from "./fault.ts";

/** A place or a step that need not be whole. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How a map's tiles lie on Tiled's screen. */
export interface Grid {
  readonly isIsometric: boolean;
  /** From the units of an object's position and size. */
  objectToTiles(point: Point): Point;
  screenToTiles(point: Point): Point;
  tilesToScreen(point: Point): Point;
}

export function gridOf(map: Element): Grid {
  const orientation = map.attributes.get("orientation") ?? "orthogonal";
  if (orientation !== "orthogonal" && orientation !== "isometric") {
    throw new MapFault(
      map.spot,
      `This map is ${orientation}, and a settlement needs square tiles in straight rows. Make an orthogonal or isometric map.`,
    );
  }
  const width = numberOf(map, "tilewidth");
  const height = numberOf(map, "tileheight");
  if (width <= 0 || height <= 0) {
    throw new MapFault(map.spot, "A tile's width and height must be above 0.");
  }
  if (orientation === "isometric") {
    return {
      isIsometric: true,
      // Objects are measured along the grid's own axes, both in tile heights.
      objectToTiles: ({ x, y }) => ({ x: x / height, y: y / height }),
      screenToTiles: ({ x, y }) => ({
        x: y / height + x / width,
        y: y / height - x / width,
      }),
      tilesToScreen: ({ x, y }) => ({
        x: ((x - y) * width) / 2,
        y: ((x + y) * height) / 2,
      }),
    };
  }
  const toTiles = ({ x, y }: Point): Point => ({ x: x / width, y: y / height });
  return {
    isIsometric: false,
    objectToTiles: toTiles,
    screenToTiles: toTiles,
    tilesToScreen: ({ x, y }) => ({ x: x * width, y: y * height }),
  };
}
