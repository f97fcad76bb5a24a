import {
  boundsOf,
  partOf,
  tilesInView,
  toScreen,
  widen,
  type Area,
  type Lens,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import type { Town } from "../town/town.svelte.ts";
import { veil } from "./fog.ts";
import { influence, paintLand } from "./land.ts";
import type { Looks } from "./looks.ts";
import { newSheet } from "./pen.ts";
import { Raster } from "./raster.ts";
import type { Patch, Surface } from "./surfaces.ts";

/** Its raster has the land under its fog, which changes far more often. */
interface Chunk extends Patch {
  readonly land: Raster;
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
const screensKept = 4;

/** The land and its fog in painted squares, of which those seen longest ago are forgotten. */
export class Chunks {
  readonly #town: Town;
  readonly #sheet = newSheet(chunkPixels, chunkPixels, false);
  /** From the one that was used longest ago. */
  readonly #kept = new Map<string, Chunk>();

  constructor(town: Town) {
    this.#town = town;
  }

  draw(surface: Surface, lens: Lens, looks: Looks): void {
    const first = (origin: number): number =>
      origin - Math.ceil(origin / chunkPixels) * chunkPixels;
    const size = { width: chunkPixels, height: chunkPixels };
    let shown = 0;
    for (let y = first(lens.top); y < lens.height; y += chunkPixels) {
      for (let x = first(lens.left); x < lens.width; x += chunkPixels) {
        const own = partOf(lens, { ...size, x, y });
        surface.lay(this.#chunk(own, looks), x, y);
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
      land: new Raster(new ImageData(chunkPixels, chunkPixels)),
      raster: new Raster(new ImageData(chunkPixels, chunkPixels)),
      pen: null,
      isOnPen: false,
      area: tilesInView(lens, setting),
      terrain: null,
      territory: null,
      fog: null,
    };
    const moved = [
      ...this.#changes(chunk.terrain, terrain, chunk, lens),
      ...this.#changes(chunk.territory, territory, chunk, lens),
    ];
    const veiled = [...moved, ...this.#changes(chunk.fog, fog, chunk, lens)];
    if (moved.length > 0) {
      this.#paintLand(chunk, boundsOf(moved), lens, looks);
    }
    if (veiled.length > 0) {
      veil(chunk.land, chunk.raster, boundsOf(veiled), lens, this.#town);
      chunk.isOnPen = false;
    }
    chunk.terrain = terrain;
    chunk.territory = territory;
    chunk.fog = fog;
    this.#kept.delete(key);
    this.#kept.set(key, chunk);
    return chunk;
  }

  #paintLand({ land }: Chunk, part: Area, lens: Lens, looks: Looks): void {
    const { x, y, width, height } = part;
    const pen = this.#sheet;
    const tiles = tilesInView(partOf(lens, part), this.#town.setting);
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.clearRect(x, y, width, height);
    paintLand(pen, lens, tiles, this.#town, looks);
    pen.restore();
    land.lay(new Raster(pen.getImageData(x, y, width, height)), x, y);
  }

  /** Two corners of the pixels on which changed tiles can have an effect, or none. */
  #changes(
    before: Uint8Array | null,
    now: Uint8Array,
    { area }: Chunk,
    lens: Lens,
  ): Point[] {
    const first = { x: chunkPixels, y: chunkPixels };
    const last = { x: 0, y: 0 };
    if (before === null || before === now) {
      return before === null ? [first, last] : [];
    }
    const { x, y, width, height } = widen(area, influence);
    const down = Math.ceil(influence * lens.scale);
    const across = lens.isometric ? 2 * down : down;
    const at = { x: 0, y: 0 };
    for (let row = y; row < y + height; row += 1) {
      const start = row * this.#town.setting.width;
      for (let column = x; column < x + width; column += 1) {
        if (before[start + column] === now[start + column]) {
          continue;
        }
        toScreen(lens, column + 0.5, row + 0.5, at);
        const left = Math.max(0, at.x - across);
        const top = Math.max(0, at.y - down);
        const right = Math.min(chunkPixels, at.x + across);
        const bottom = Math.min(chunkPixels, at.y + down);
        if (left < right && top < bottom) {
          first.x = Math.min(first.x, left);
          first.y = Math.min(first.y, top);
          last.x = Math.max(last.x, right);
          last.y = Math.max(last.y, bottom);
        }
      }
    }
    return first.x < last.x ? [first, last] : [];
  }
}
