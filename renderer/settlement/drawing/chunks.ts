import {
  tilesInView,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import type { Town } from "../town/town.svelte.ts";
import { influence, paintLand, widen } from "./land.ts";
import type { Looks } from "./looks.ts";
import { inks, newSheet, traceArea, type Pen } from "./pen.ts";

interface Chunk {
  readonly pen: Pen;
  /** The tiles that show on it. */
  readonly area: Area;
  /** The borders that are painted on it. */
  territory: Uint8Array;
}

/** A chunk is a square of this many pixels in either view and at any zoom, so each is quick to paint. */
const chunkPixels = 256;
/** How many screens' worth are kept, whatever the size of the map. */
const screensKept = 4;

/** The land in painted squares, of which those seen longest ago are forgotten. */
export class Chunks {
  readonly #town: Town;
  /** From the one that was used longest ago. */
  readonly #kept = new Map<string, Chunk>();

  constructor(town: Town) {
    this.#town = town;
  }

  draw(pen: Pen, lens: Lens, looks: Looks): void {
    const first = (origin: number): number =>
      origin - Math.ceil(origin / chunkPixels) * chunkPixels;
    const size = { width: chunkPixels, height: chunkPixels };
    let shown = 0;
    for (let y = first(lens.top); y < lens.height; y += chunkPixels) {
      for (let x = first(lens.left); x < lens.width; x += chunkPixels) {
        const own = {
          ...lens,
          ...size,
          left: lens.left - x,
          top: lens.top - y,
        };
        pen.drawImage(this.#chunk(own, looks).pen.canvas, x, y);
        shown += 1;
      }
    }
    for (const key of this.#kept.keys()) {
      if (this.#kept.size <= shown * screensKept) {
        break;
      }
      this.#kept.delete(key);
    }
  }

  #chunk(lens: Lens, looks: Looks): Chunk {
    const { territory } = this.#town;
    const key = `${lens.isometric} ${lens.scale} ${lens.left} ${lens.top}`;
    let chunk = this.#kept.get(key);
    if (!chunk || this.#bordersMoved(chunk)) {
      chunk = this.#paint(lens, looks);
    }
    chunk.territory = territory;
    this.#kept.delete(key);
    this.#kept.set(key, chunk);
    return chunk;
  }

  #paint(lens: Lens, looks: Looks): Chunk {
    const { territory, setting } = this.#town;
    const pen = newSheet(chunkPixels, chunkPixels, false);
    const area = tilesInView(lens, setting);
    paintLand(pen, lens, area, this.#town, looks);
    pen.beginPath();
    pen.rect(0, 0, chunkPixels, chunkPixels);
    traceArea(pen, lens, { ...setting, x: 0, y: 0 });
    pen.fillStyle = inks.beyond;
    pen.fill("evenodd");
    return { pen, area, territory };
  }

  #bordersMoved(chunk: Chunk): boolean {
    const { territory, setting } = this.#town;
    if (chunk.territory === territory) {
      return false;
    }
    const { x, y, width, height } = widen(chunk.area, influence);
    for (let row = y; row < y + height; row += 1) {
      const first = row * setting.width + x;
      for (let tile = first; tile < first + width; tile += 1) {
        if (chunk.territory[tile] !== territory[tile]) {
          return true;
        }
      }
    }
    return false;
  }
}
