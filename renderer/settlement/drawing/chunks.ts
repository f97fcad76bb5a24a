import {
  boundsOf,
  contains,
  cornersOf,
  tilesInView,
  toScreen,
  type Area,
  type Lens,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import type { Town } from "../town/town.svelte.ts";
import { paintFog } from "./fog.ts";
import { influence, paintLand, widen } from "./land.ts";
import type { Looks } from "./looks.ts";
import { inks, newSheet, traceArea, type Pen } from "./pen.ts";
import { Raster } from "./raster.ts";
import type { Patch, Surface } from "./surfaces.ts";

/** Its pen has the land under its fog, which changes far more often. */
interface Chunk extends Patch {
  readonly land: Pen;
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
        const own = {
          ...lens,
          ...size,
          left: lens.left - x,
          top: lens.top - y,
        };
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
      land: newSheet(chunkPixels, chunkPixels, false),
      pen: newSheet(chunkPixels, chunkPixels, false),
      raster: null,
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
      this.#within(chunk.land, lens, boundsOf(moved), (area) =>
        paintLand(chunk.land, lens, area, this.#town, looks),
      );
    }
    if (veiled.length > 0) {
      const part = boundsOf(veiled);
      const { x, y, width, height } = part;
      this.#within(chunk.pen, lens, part, (area) =>
        this.#veil(chunk, lens, area),
      );
      chunk.raster?.lay(
        new Raster(chunk.pen.getImageData(x, y, width, height)),
        x,
        y,
      );
    }
    chunk.terrain = terrain;
    chunk.territory = territory;
    chunk.fog = fog;
    this.#kept.delete(key);
    this.#kept.set(key, chunk);
    return chunk;
  }

  /** Has a part of a chunk painted, and nothing round it. `paint` is given the tiles that show there. */
  #within(
    pen: Pen,
    lens: Lens,
    part: Area,
    paint: (tiles: Area) => void,
  ): void {
    const { x, y, width, height } = part;
    const own = {
      ...lens,
      width,
      height,
      left: lens.left - x,
      top: lens.top - y,
    };
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    paint(tilesInView(own, this.#town.setting));
    pen.restore();
  }

  /** Covers what is not seen, and what lies beyond the map. */
  #veil({ pen, land }: Chunk, lens: Lens, area: Area): void {
    pen.drawImage(land.canvas, 0, 0);
    paintFog(pen, lens, area, this.#town);
    const map = { ...this.#town.setting, x: 0, y: 0 };
    if (cornersOf(widen(area, 1)).every((corner) => contains(map, corner))) {
      return;
    }
    pen.beginPath();
    pen.rect(0, 0, chunkPixels, chunkPixels);
    traceArea(pen, lens, map);
    pen.fillStyle = inks.beyond;
    pen.fill("evenodd");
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
