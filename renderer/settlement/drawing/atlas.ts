import { tileSize } from "../../../engine/settlement/geometry.ts";
import { newSheet, type Pen } from "./pen.ts";
import { Cutout, type Raster } from "./raster.ts";

/** Something to draw, in a sprite's units, about an anchor at 0, 0. */
export interface Figure {
  /** How far it reaches from the anchor. */
  readonly left: number;
  readonly up: number;
  readonly right: number;
  readonly down: number;
  paint(pen: Pen): void;
}

/** A figure as pixels on a page. */
export interface Cell {
  readonly page: Pen;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From its top left corner to its anchor. */
  readonly left: number;
  readonly up: number;
  /** Its pixels, once they have been read. */
  cutout: Cutout | null;
}

const pageSide = 1024;
/** No figure may ask for a canvas that cannot be had. */
const longestSide = 8192;

/** Figures drawn once at one scale, in rows on large pages, to be copied from there. */
export class Atlas {
  /** The size of its pages together. */
  pixels = 0;
  readonly #zoom: number;
  #page: Pen | null = null;
  #x = 0;
  #y = 0;
  #rowHeight = 0;

  /** `scale` is in pixels a tile. */
  constructor(scale: number) {
    this.#zoom = scale / tileSize;
  }

  add(figure: Figure): Cell {
    const reach = (units: number): number =>
      Math.min(longestSide / 2, Math.ceil(units * this.#zoom));
    const left = reach(figure.left);
    const up = reach(figure.up);
    const width = Math.max(1, left + reach(figure.right));
    const height = Math.max(1, up + reach(figure.down));
    const pen = this.#makeRoom(width, height);
    const cell = { page: pen, x: this.#x, y: this.#y };
    this.#x += width + 1;
    this.#rowHeight = Math.max(this.#rowHeight, height + 1);

    pen.save();
    pen.beginPath();
    pen.rect(cell.x, cell.y, width, height);
    pen.clip();
    pen.translate(cell.x + left, cell.y + up);
    pen.scale(this.#zoom, this.#zoom);
    pen.beginPath();
    figure.paint(pen);
    pen.restore();
    return { ...cell, width, height, left, up, cutout: null };
  }

  #makeRoom(width: number, height: number): Pen {
    if (this.#x + width > (this.#page?.canvas.width ?? 0)) {
      this.#x = 0;
      this.#y += this.#rowHeight;
      this.#rowHeight = 0;
    }
    if (
      !this.#page ||
      width > this.#page.canvas.width ||
      this.#y + height > this.#page.canvas.height
    ) {
      this.#page = newSheet(
        Math.max(pageSide, width),
        Math.max(pageSide, height),
      );
      this.pixels += this.#page.canvas.width * this.#page.canvas.height;
      this.#x = 0;
      this.#y = 0;
      this.#rowHeight = 0;
    }
    return this.#page;
  }
}

/** Copies a cell with its anchor at a whole pixel. */
export function stamp(pen: Pen, cell: Cell, x: number, y: number): void {
  const { width, height } = cell;
  pen.drawImage(
    cell.page.canvas,
    cell.x,
    cell.y,
    width,
    height,
    x - cell.left,
    y - cell.up,
    width,
    height,
  );
}

/** The same, by script. */
export function blend(raster: Raster, cell: Cell, x: number, y: number): void {
  cell.cutout ??= new Cutout(
    cell.page.getImageData(cell.x, cell.y, cell.width, cell.height),
  );
  raster.blend(cell.cutout, x - cell.left, y - cell.up);
}
