import {
  childrenOf,
  integerOf,
  labelOf,
  type Element,
  type Label,
} from "./element.ts";
import type { TiledFiles } from "./files.ts";

export interface TilesetTile {
  readonly tileset: Element;
  /** Only a tile that has something said about it has one. */
  readonly label: Label | undefined;
}

/** Finds a tile by its number. */
export type Tilesets = (gid: number) => TilesetTile | undefined;

/** The top four bits turn and flip a tile's picture, which does not change what it is. */
export function withoutFlips(gid: number): number {
  return gid & 0x0fffffff;
}

/** The tilesets of a map or a template, whether in it or in files of their own. */
export function readTilesets(owner: Element, files: TiledFiles): Tilesets {
  const tilesets = childrenOf(owner, "tileset")
    .map((entry) => {
      const source = entry.attributes.get("source");
      const tileset = source
        ? files.linked(entry.spot, source, "tileset")
        : entry;
      return {
        tileset,
        first: integerOf(entry, "firstgid", 1),
        // Old files leave the count out, and some exporters write 0.
        count: integerOf(tileset, "tilecount", 0, 0) || Infinity,
        labels: new Map(
          childrenOf(tileset, "tile").map((tile) => [
            integerOf(tile, "id", 0),
            labelOf(tile),
          ]),
        ),
      };
    })
    .sort((one, other) => one.first - other.first);
  return (gid) => {
    const number = withoutFlips(gid);
    const found = tilesets.findLast(({ first }) => first <= number);
    if (found === undefined) {
      return undefined;
    }
    // A collection of images keeps its numbers when one is removed, so they can pass its count.
    const label = found.labels.get(number - found.first);
    return label !== undefined || number - found.first < found.count
      ? { tileset: found.tileset, label }
      : undefined;
  };
}
