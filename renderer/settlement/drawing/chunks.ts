import {
  boundsOf,
  partOf,
  tilesInView,
  toScreen,
  widen,
  type Area,
  type Lens,
  type Point,
  type Size,
} from "../../../engine/settlement/geometry.ts";
import type { Town } from "../town/town.svelte.ts";
import { veil } from "./fog.ts";
import { influence, LandPainter } from "./land.ts";
import type { Looks } from "./looks.ts";
import { Raster } from "./raster.ts";
import { Ration } from "./ration.ts";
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
/** Of a frame. */
const paintingMilliseconds = 10;
const whole = { x: 0, y: 0, width: chunkPixels, height: chunkPixels };

/** The land and its fog in painted squares, of which those seen longest ago are forgotten. */
export class Chunks {
  readonly #town: Town;
  readonly #painter: LandPainter;
  /** From the one that was used longest ago. */
  readonly #kept = new Map<string, Chunk>();

  constructor(town: Town) {
    this.#town = town;
    this.#painter = new LandPainter(town, chunkPixels);
  }

  /** Tells whether there was land that it had no time to paint, which stays as it was or is sketched. */
  draw(surface: Surface, lens: Lens, looks: Looks): boolean {
    const ration = new Ration(paintingMilliseconds);
    const first = (origin: number): number =>
      origin - Math.ceil(origin / chunkPixels) * chunkPixels;
    for (let y = first(lens.top); y < lens.height; y += chunkPixels) {
      for (let x = first(lens.left); x < lens.width; x += chunkPixels) {
        const own = partOf(lens, { ...whole, x, y });
        const chunk = this.#chunkAt(own, mostKept(lens));
        this.#update(chunk, own, looks, ration);
        surface.lay(chunk, x, y);
      }
    }
    return ration.fellShort;
  }

  #chunkAt(lens: Lens, most: number): Chunk {
    const key = `${lens.isometric} ${lens.scale} ${lens.left} ${lens.top}`;
    const chunk = this.#kept.get(key) ?? {
      ...this.#memory(most),
      isOnPen: false,
      area: tilesInView(lens, this.#town.setting),
      terrain: null,
      territory: null,
      fog: null,
    };
    this.#kept.delete(key);
    this.#kept.set(key, chunk);
    return chunk;
  }

  /** That of a forgotten chunk, if it can, since only a full collection of garbage would free it. */
  #memory(most: number): Pick<Chunk, "land" | "raster" | "pen"> {
    let forgotten: Chunk | undefined;
    for (const [key, chunk] of this.#kept) {
      if (this.#kept.size < most) {
        break;
      }
      this.#kept.delete(key);
      forgotten = chunk;
    }
    return (
      forgotten ?? {
        land: new Raster(new ImageData(chunkPixels, chunkPixels)),
        raster: new Raster(new ImageData(chunkPixels, chunkPixels)),
        pen: null,
      }
    );
  }

  #update(chunk: Chunk, lens: Lens, looks: Looks, ration: Ration): void {
    const town = this.#town;
    const { terrain, territory, fog } = town;
    const veiled = this.#changes(chunk.fog, fog, chunk, lens);
    const moved = [
      ...this.#changes(chunk.terrain, terrain, chunk, lens),
      ...this.#changes(chunk.territory, territory, chunk, lens),
    ];
    const isHidden =
      chunk.terrain === null && !town.knows(widen(chunk.area, influence));
    if (!isHidden && (moved.length === 0 || ration.allows())) {
      if (moved.length > 0) {
        this.#painter.paint(chunk.land, boundsOf(moved), lens, looks);
      }
      veiled.push(...moved);
      chunk.terrain = terrain;
      chunk.territory = territory;
    } else if (!isHidden && chunk.terrain === null && veiled.length > 0) {
      this.#painter.sketch(chunk.land, lens, looks);
    }
    if (veiled.length > 0) {
      veil(chunk.land, chunk.raster, boundsOf(veiled), lens, town);
      chunk.isOnPen = false;
    }
    chunk.fog = fog;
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

function mostKept({ width, height }: Size): number {
  const most = (pixels: number): number => Math.ceil(pixels / chunkPixels) + 1;
  return screensKept * most(width) * most(height);
}
