import type { Size } from "../../../engine/settlement/geometry.ts";
import { blend, stamp, type Cell } from "./atlas.ts";
import type { DepthList } from "./depth-list.ts";
import { newSheet, type Pen } from "./pen.ts";
import { Raster } from "./raster.ts";

/** A painted square of land. */
export interface Patch {
  readonly raster: Raster<ImageData>;
  /** A copy for the canvas to draw from, once that has been wanted, and whether it is up to date. */
  pen: Pen | null;
  isOnPen: boolean;
}

/** What the land and the things on it are put together on. */
export interface Surface {
  lay(patch: Patch, x: number, y: number): void;
  readonly stamp: (cell: Cell, x: number, y: number) => void;
  finish(): void;
}

/** Script can draw about this many pixels in the time that one call to the canvas takes. */
const pixelsPerCall = 2000;

/** The canvas itself suits a few large sprites, and an array of pixels a crowd of small ones. Both give the same picture. */
export class Surfaces {
  readonly #pen: Pen;
  #raster: Raster<ImageData> | null = null;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  cheapestFor({ count, pixels }: DepthList, { width, height }: Size): Surface {
    const pen = this.#pen;
    if (count * pixelsPerCall <= width * height + pixels || width === 0) {
      return onCanvas(pen);
    }
    const { image } = this.#raster ?? {};
    if (!this.#raster || image?.width !== width || image.height !== height) {
      this.#raster = new Raster(new ImageData(width, height));
    }
    return inMemory(pen, this.#raster);
  }
}

function onCanvas(pen: Pen): Surface {
  return {
    lay(patch, x, y) {
      const { image } = patch.raster;
      patch.pen ??= newSheet(image.width, image.height, false);
      if (!patch.isOnPen) {
        patch.pen.putImageData(image, 0, 0);
        patch.isOnPen = true;
      }
      pen.drawImage(patch.pen.canvas, x, y);
    },
    stamp: (cell, x, y) => stamp(pen, cell, x, y),
    finish: () => undefined,
  };
}

function inMemory(pen: Pen, raster: Raster<ImageData>): Surface {
  return {
    lay: (patch, x, y) => raster.lay(patch.raster, x, y),
    stamp: (cell, x, y) => blend(raster, cell, x, y),
    finish: () => pen.putImageData(raster.image, 0, 0),
  };
}
