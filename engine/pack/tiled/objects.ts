import { gidOf } from "./cells.ts";
import {
  childrenOf,
  inherit,
  labelOf,
  type Element,
  type Label,
} from "./element.ts";
import { MapFault } from "./fault.ts";
import type { TiledFiles } from "./files.ts";
import type { Layer, Reading } from "./layers.ts";
import { readTilesets, type Tilesets } from "./tilesets.ts";

/** An object with what its template and its tile give it. */
export interface MapObject {
  readonly element: Element;
  readonly label: Label;
  readonly layer: Layer;
  /** Where its picture is from, if it is a tile object. */
  readonly tileset: Element | undefined;
}

interface Template {
  readonly object: Element;
  readonly tilesets: Tilesets;
}

export function readObjects(reading: Reading, files: TiledFiles): MapObject[] {
  const templates = new Map<Element, Template>();
  const templateOf = ({ attributes, spot }: Element): Template | undefined => {
    const path = attributes.get("template");
    if (!path) {
      return undefined;
    }
    const root = files.linked(spot, path, "template");
    const [object] = childrenOf(root, "object");
    if (object === undefined) {
      throw new MapFault(root.spot, "This template has no object.");
    }
    const template = templates.get(root) ?? {
      object,
      tilesets: readTilesets(root, files),
    };
    templates.set(root, template);
    return template;
  };

  return reading.layers.flatMap((layer) =>
    childrenOf(layer.element, "object").map((own) => {
      const template = templateOf(own);
      const base = template?.object;
      const element = {
        ...own,
        attributes: new Map([...(base?.attributes ?? []), ...own.attributes]),
        children: [...(base?.children ?? []), ...own.children],
      };
      // A template numbers its tile by its own tileset, not by the map's.
      const { tilesets } = own.attributes.has("gid")
        ? reading
        : (template ?? reading);
      const gid = gidOf(element.attributes.get("gid") ?? 0, own);
      const tile = tilesets(gid);
      if (gid !== 0 && tile === undefined) {
        throw new MapFault(own.spot, "This object's tile is in no tileset.");
      }
      const label = inherit(
        inherit(labelOf(own), base && labelOf(base)),
        tile?.label,
      );
      return { element, label, layer, tileset: tile?.tileset };
    }),
  );
}
