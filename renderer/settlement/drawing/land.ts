import {
  toScreen,
  widen,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import { seatColour } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import { stamp } from "./atlas.ts";
import type { Looks } from "./looks.ts";
import { outlineOf } from "./outline.ts";
import { inks, inWorld, type Pen } from "./pen.ts";
import { variantAt } from "./scatter.ts";

type Grid = (x: number, y: number) => number;

/** How far from a tile its edges, rims and borders can have an effect. */
export const influence = 3;

/** Paints the terrain and the borders of an area, and a little round it. */
export function paintLand(
  pen: Pen,
  lens: Lens,
  area: Area,
  town: Town,
  looks: Looks,
): void {
  const { width, height, legend } = town.setting;
  // Beyond the map's edge, its last tiles go on.
  const gridOf =
    (tiles: Uint8Array): Grid =>
    (x, y) =>
      tiles[
        Math.max(0, Math.min(height - 1, y)) * width +
          Math.max(0, Math.min(width - 1, x))
      ] ?? 0;
  const around = widen(area, 2);

  const kindAt = gridOf(town.terrain);
  const kinds = valuesIn(kindAt, around);
  // Painting on a page of the atlas between copies from it would copy the whole page each time.
  const tiles = kinds.map((kind) => looks.terrain(kind));
  kinds.forEach((kind, layer) => {
    const { colour = inks.earth, rim } = legend.terrain[kind] ?? {};
    const matters = (x: number, y: number): boolean => kindAt(x, y) === kind;
    // It runs on under later terrain, which shows no gap where its corners are rounded.
    const has = (x: number, y: number): boolean => kindAt(x, y) >= kind;
    const outline =
      layer > 0 ? outlineOf({ has, matters, roughness: 0.12 }, around) : null;
    pen.save();
    if (outline) {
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
    }
    const looksOfKind = tiles[layer] ?? [];
    const corner = { x: 0, y: 0 };
    for (let y = area.y; y < area.y + area.height; y += 1) {
      for (let x = area.x; x < area.x + area.width; x += 1) {
        const cell = looksOfKind[variantAt(x, y, looksOfKind.length)];
        if (cell && touches(matters, x, y)) {
          toScreen(lens, x, y, corner);
          stamp(pen, cell, corner.x, corner.y);
        }
      }
    }
    if (outline && rim) {
      inWorld(pen, lens);
      strokeSoftly(pen, outline.edge, rim, 0.6, 0.25);
      strokeSoftly(pen, outline.edge, rim, 0.18, 1);
    }
    pen.restore();
  });

  const ownerAt = gridOf(town.territory);
  for (const owner of valuesIn(ownerAt, around).filter((value) => value > 0)) {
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
