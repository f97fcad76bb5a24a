import type { Chunk, RawLayer } from "./decode.ts";
import {
  labelOf,
  numberOf,
  switchOf,
  type Element,
  type Label,
} from "./element.ts";
import type { Grid, Point } from "./grid.ts";
import type { Glossary } from "./meaning.ts";
import type { Report } from "./report.ts";
import type { Tilesets } from "./tilesets.ts";

/** A layer with all that its groups pass down to it. */
export interface Layer {
  readonly element: Element;
  readonly name: string;
  readonly chunks: readonly Chunk[];
  /** Its own, then those of its groups from the nearest. */
  readonly labels: readonly Label[];
  /** In pixels of Tiled's screen. */
  readonly offset: Point;
  readonly isHidden: boolean;
}

/** What the readers of tiles and of objects share. */
export interface Reading {
  readonly layers: readonly Layer[];
  readonly grid: Grid;
  readonly tilesets: Tilesets;
  readonly glossary: Glossary;
  readonly report: Report;
}

export function flatten(layers: readonly RawLayer[], group?: Layer): Layer[] {
  return layers.flatMap(({ element, chunks, layers: inner }) => {
    const layer: Layer = {
      element,
      chunks,
      name: element.attributes.get("name") ?? "",
      labels: [labelOf(element), ...(group?.labels ?? [])],
      offset: {
        x: numberOf(element, "offsetx", 0) + (group?.offset.x ?? 0),
        y: numberOf(element, "offsety", 0) + (group?.offset.y ?? 0),
      },
      isHidden: group?.isHidden === true || !switchOf(element, "visible", true),
    };
    return element.tag === "group" ? flatten(inner, layer) : [layer];
  });
}

/** Some authors hide a layer to see past it and others to be rid of it, so neither is assumed in silence. */
export function warnIfHidden(layer: Layer, report: Report): void {
  if (layer.isHidden) {
    report.warn(
      layer.element.spot,
      `The layer "${layer.name}" is hidden, but it counts all the same. Show it or delete it.`,
    );
  }
}
