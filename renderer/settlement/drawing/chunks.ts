import {
  tilesInView,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import type { Town } from "../town/town.svelte.ts";
import { paintFog } from "./fog.ts";
import { influence, paintLand, widen } from "./land.ts";
import type { Looks } from "./looks.ts";
import { inks, newSheet, traceArea, type Pen } from "./pen.ts";

interface Chunk {
  readonly land: Pen;
  /** The land under its fog, which changes far more often. */
  readonly pen: Pen;
  /** The tiles that show on it. */
  readonly area: Area;
  /** What it was painted from. Null until it has been. */
  terrain: Uint8Array | null;
  territory: Uint8Array | null;
  fog: Uint8Array | null;
}

/** A chunk is a square of this many pixels in either view and at any zoom, so each is quick to paint. */
const chunkPixels = 256;
/** How many screens' worth are kept, whatever the size of the map. */
const screensKept = 3;

/** The land and its fog in painted squares, of which those seen longest ago are forgotten. */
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
    const { terrain, territory, fog, setting } = this.#town;
    const key = `${lens.isometric} ${lens.scale} ${lens.left} ${lens.top}`;
    const chunk = this.#kept.get(key) ?? {
      land: newSheet(chunkPixels, chunkPixels, false),
      pen: newSheet(chunkPixels, chunkPixels, false),
      area: tilesInView(lens, setting),
      terrain: null,
      territory: null,
      fog: null,
    };
    const isStale =
      this.#differ(chunk.terrain, terrain, chunk.area) ||
      this.#differ(chunk.territory, territory, chunk.area);
    if (isStale) {
      paintLand(chunk.land, lens, chunk.area, this.#town, looks);
    }
    if (isStale || this.#differ(chunk.fog, fog, chunk.area)) {
      this.#veil(chunk, lens);
    }
    chunk.terrain = terrain;
    chunk.territory = territory;
    chunk.fog = fog;
    this.#kept.delete(key);
    this.#kept.set(key, chunk);
    return chunk;
  }

  /** Covers what is not seen, and what lies beyond the map. */
  #veil({ pen, land, area }: Chunk, lens: Lens): void {
    pen.drawImage(land.canvas, 0, 0);
    paintFog(pen, lens, area, this.#town);
    pen.beginPath();
    pen.rect(0, 0, chunkPixels, chunkPixels);
    traceArea(pen, lens, { ...this.#town.setting, x: 0, y: 0 });
    pen.fillStyle = inks.beyond;
    pen.fill("evenodd");
  }

  /** Whether any tile has changed that has an effect on an area. */
  #differ(before: Uint8Array | null, now: Uint8Array, area: Area): boolean {
    if (before === null || before === now) {
      return before === null;
    }
    const { x, y, width, height } = widen(area, influence);
    for (let row = y; row < y + height; row += 1) {
      const first = row * this.#town.setting.width + x;
      for (let tile = first; tile < first + width; tile += 1) {
        if (before[tile] !== now[tile]) {
          return true;
        }
      }
    }
    return false;
  }
}
