import { limits } from "../../rules/limits.ts";
import { cellsOf } from "./cells.ts";
import { childrenOf, integerOf, switchOf, type Element } from "./element.ts";
import { MapFault } from "./fault.ts";

/** A rectangle of tiles, as their numbers with the flip bits. A layer of a finite map is one chunk. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly cells: Uint32Array;
}

/** A layer of tiles or objects, or a group of layers. */
export interface RawLayer {
  readonly element: Element;
  readonly chunks: readonly Chunk[];
  readonly layers: readonly RawLayer[];
}

/** A map with its tiles unpacked, and no meaning yet given to them. */
export interface RawMap {
  readonly element: Element;
  /** An infinite map has none. */
  readonly size?: { readonly width: number; readonly height: number };
  /** From the bottom up. */
  readonly layers: readonly RawLayer[];
}

/** A few kilobytes can inflate to a full layer, so their sum needs a limit too. */
const mostFullLayers = 32;

export function checkSize(
  element: Element,
  width: number,
  height: number,
): void {
  if (width > limits.mapSide || height > limits.mapSide) {
    throw new MapFault(
      element.spot,
      `This ${element.tag} is ${width} by ${height} tiles. The limit is ${limits.mapSide} a side.`,
    );
  }
}

function sizeOf(
  element: Element,
  fallback?: RawMap["size"],
): NonNullable<RawMap["size"]> {
  const width = integerOf(element, "width", 1, fallback?.width);
  const height = integerOf(element, "height", 1, fallback?.height);
  checkSize(element, width, height);
  return { width, height };
}

export function decodeMap(map: Element): RawMap {
  const size = switchOf(map, "infinite", false) ? undefined : sizeOf(map);
  let room = mostFullLayers * limits.mapSide * limits.mapSide;

  const chunkOf = (data: Element, holder: Element, frame: Element): Chunk => {
    const { width, height } = sizeOf(frame, size);
    room -= width * height;
    if (room < 0) {
      throw new MapFault(
        frame.spot,
        `The layers hold more tiles than ${mostFullLayers} of the largest size, which is the limit.`,
      );
    }
    return {
      x: integerOf(frame, "x", -Infinity, 0),
      y: integerOf(frame, "y", -Infinity, 0),
      width,
      cells: cellsOf(data, holder, width, height),
    };
  };

  const chunksOf = (layer: Element): Chunk[] =>
    childrenOf(layer, "data").flatMap((data) => {
      const chunks = childrenOf(data, "chunk");
      const hasTiles =
        data.text.trim() !== "" ||
        (data.cells ?? childrenOf(data, "tile")).length > 0;
      return chunks.length === 0 && (size !== undefined || hasTiles)
        ? [chunkOf(data, data, layer)]
        : chunks.map((chunk) => chunkOf(data, chunk, chunk));
    });

  const layersOf = (parent: Element, depth: number): RawLayer[] => {
    if (depth > limits.nesting) {
      throw new MapFault(
        parent.spot,
        `Groups are nested more than ${limits.nesting} deep, which is the limit.`,
      );
    }
    return parent.children
      .filter(({ tag }) => ["layer", "objectgroup", "group"].includes(tag))
      .map((element) => ({
        element,
        chunks: chunksOf(element),
        layers: layersOf(element, depth + 1),
      }));
  };

  return { element: map, size, layers: layersOf(map, 0) };
}
