import {
  tilesInView,
  toScreen,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import type { Town } from "../town/town.svelte.ts";
import { influence, paintLand, widen } from "./land.ts";
import type { Looks } from "./looks.ts";
import { newSheet, type Pen } from "./pen.ts";

interface Chunk {
  readonly pen: Pen;
  /** The borders that are painted on it. */
  territory: Uint8Array;
}

/** A chunk is about this many pixels wide at any zoom, so each is quick to paint. */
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
    const { setting } = this.#town;
    const side = Math.ceil(chunkPixels / lens.scale);
    const view = tilesInView(lens, setting);
    let shown = 0;
    for (
      let y = view.y - (view.y % side);
      y < view.y + view.height;
      y += side
    ) {
      for (
        let x = view.x - (view.x % side);
        x < view.x + view.width;
        x += side
      ) {
        const width = Math.min(side, setting.width - x);
        const height = Math.min(side, setting.height - y);
        const corner = toScreen(lens, x, y);
        const chunk = this.#chunk({ x, y, width, height }, looks);
        pen.drawImage(chunk.pen.canvas, corner.x, corner.y);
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

  #chunk(area: Area, looks: Looks): Chunk {
    const { scale } = looks;
    const { territory } = this.#town;
    const key = `${scale} ${area.x} ${area.y}`;
    let chunk = this.#kept.get(key);
    if (!chunk || this.#bordersMoved(chunk, area)) {
      const pen = newSheet(area.width * scale, area.height * scale, false);
      paintLand(pen, area, this.#town, looks);
      chunk = { pen, territory };
    }
    chunk.territory = territory;
    this.#kept.delete(key);
    this.#kept.set(key, chunk);
    return chunk;
  }

  #bordersMoved(chunk: Chunk, area: Area): boolean {
    const { territory, setting } = this.#town;
    if (chunk.territory === territory) {
      return false;
    }
    const { x, y, width, height } = widen(area, influence);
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
