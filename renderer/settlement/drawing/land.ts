import {
  partOf,
  tilesInView,
  toScreen,
  widen,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import { seatColour } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import { blend } from "./atlas.ts";
import type { Looks } from "./looks.ts";
import { outlineOf } from "./outline.ts";
import { inks, inWorld, newSheet, type Pen } from "./pen.ts";
import { pixelOf, Raster } from "./raster.ts";
import { variantAt } from "./scatter.ts";

type Grid = (x: number, y: number) => number;

/** How far from a tile its edges, rims and borders can have an effect. */
export const influence = 3;

/** Paints the terrain and the borders on square rasters. */
export class LandPainter {
  readonly #town: Town;
  readonly #pen: Pen;
  /** The tiles of one kind are laid here by script, and then cut to its outline all at once. */
  readonly #layer: Raster<ImageData>;
  readonly #layerPen: Pen;

  /** `side` is in pixels. */
  constructor(town: Town, side: number) {
    this.#town = town;
    this.#pen = newSheet(side, side, false);
    this.#layer = new Raster(new ImageData(side, side));
    this.#layerPen = newSheet(side, side, false);
  }

  /** Only the tiles, with hard edges and no borders, which takes a tenth of the time. */
  sketch(land: Raster, lens: Lens, looks: Looks): void {
    const kindAt = this.#gridOf(this.#town.terrain);
    land.pixels.fill(pixelOf(inks.earth));
    this.#layTiles(land, lens, looks, kindAt);
  }

  paint(land: Raster, part: Area, whole: Lens, looks: Looks): void {
    const pen = this.#pen;
    const lens = partOf(whole, part);
    const { width, height } = part;
    const around = widen(tilesInView(lens, this.#town.setting), 2);
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    this.#paintTerrain(lens, around, looks);
    this.#paintBorders(lens, around);
    pen.restore();
    land.lay(new Raster(pen.getImageData(0, 0, width, height)), part.x, part.y);
  }

  #paintTerrain(lens: Lens, around: Area, looks: Looks): void {
    const pen = this.#pen;
    const { terrain, setting } = this.#town;
    const kindAt = this.#gridOf(terrain);
    valuesIn(kindAt, around).forEach((kind, layer) => {
      const { colour = inks.earth, rim } = setting.legend.terrain[kind] ?? {};
      const matters = (x: number, y: number): boolean => kindAt(x, y) === kind;
      this.#layer.pixels.fill(pixelOf(colour));
      this.#layTiles(this.#layer, lens, looks, (x, y) =>
        touches(matters, x, y) ? kind : -1,
      );
      if (layer === 0) {
        pen.putImageData(this.#layer.image, 0, 0);
        return;
      }
      // It runs on under later terrain, which shows no gap where its corners are rounded.
      const has = (x: number, y: number): boolean => kindAt(x, y) >= kind;
      const outline = outlineOf({ has, matters, roughness: 0.12 }, around);
      this.#layerPen.putImageData(this.#layer.image, 0, 0);
      pen.save();
      inWorld(pen, lens);
      strokeSoftly(
        pen,
        outline.edge,
        rim ? inks.outline : colour,
        rim ? 0.14 : 0.3,
        rim ? 0.2 : 0.4,
      );
      pen.clip(outline.inside);
      pen.resetTransform();
      pen.drawImage(this.#layerPen.canvas, 0, 0);
      if (rim) {
        inWorld(pen, lens);
        strokeSoftly(pen, outline.edge, rim, 0.6, 0.25);
        strokeSoftly(pen, outline.edge, rim, 0.18, 1);
      }
      pen.restore();
    });
  }

  /** `kindAt` is -1 where nothing is to be laid. */
  #layTiles(raster: Raster, lens: Lens, looks: Looks, kindAt: Grid): void {
    const area = tilesInView(lens, this.#town.setting);
    const { scale, width, height } = lens;
    const at = { x: 0, y: 0 };
    for (let y = area.y; y < area.y + area.height; y += 1) {
      for (let x = area.x; x < area.x + area.width; x += 1) {
        toScreen(lens, x, y, at);
        // In the isometric view, half of the area is off the screen.
        const shows =
          at.x >= -scale &&
          at.y >= -scale &&
          at.x <= width + scale &&
          at.y <= height;
        const kind = shows ? kindAt(x, y) : -1;
        if (kind >= 0) {
          const cells = looks.terrain(kind);
          const cell = cells[variantAt(x, y, cells.length)];
          if (cell) {
            blend(raster, cell, at.x, at.y);
          }
        }
      }
    }
  }

  #paintBorders(lens: Lens, around: Area): void {
    const pen = this.#pen;
    const ownerAt = this.#gridOf(this.#town.territory);
    for (const owner of valuesIn(ownerAt, around).filter((one) => one > 0)) {
      const has = (x: number, y: number): boolean => ownerAt(x, y) === owner;
      const border = outlineOf({ has, matters: has, roughness: 0 }, around);
      pen.save();
      inWorld(pen, lens);
      // Each seat keeps to its own side of a border that two share.
      pen.clip(border.inside);
      strokeSoftly(pen, border.edge, seatColour(owner - 1), 0.9, 0.2);
      strokeSoftly(pen, border.edge, seatColour(owner - 1), 0.24, 0.95);
      strokeSoftly(pen, border.edge, inks.paper, 0.07, 0.8);
      pen.restore();
    }
  }

  /** Beyond the map's edge, its last tiles go on. */
  #gridOf(tiles: Uint8Array): Grid {
    const { width, height } = this.#town.setting;
    return (x, y) =>
      tiles[
        Math.max(0, Math.min(height - 1, y)) * width +
          Math.max(0, Math.min(width - 1, x))
      ] ?? 0;
  }
}

function strokeSoftly(
  pen: Pen,
  path: Path2D,
  colour: string,
  width: number,
  opacity: number,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = "round";
  pen.globalAlpha = opacity;
  pen.stroke(path);
  pen.globalAlpha = 1;
}

/** From the least. */
function valuesIn(grid: Grid, area: Area): number[] {
  const values = new Set<number>();
  for (let y = area.y; y <= area.y + area.height; y += 1) {
    for (let x = area.x; x <= area.x + area.width; x += 1) {
      values.add(grid(x, y));
    }
  }
  return [...values].sort((a, b) => a - b);
}

function touches(
  has: (x: number, y: number) => boolean,
  x: number,
  y: number,
): boolean {
  for (let near = 0; near < 9; near += 1) {
    if (has(x - 1 + (near % 3), y - 1 + Math.floor(near / 3))) {
      return true;
    }
  }
  return false;
}
