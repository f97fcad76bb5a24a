import {
  toScreen,
  toWorld,
  type Lens,
  type Size,
} from "../../../engine/settlement/geometry.ts";
import { column } from "../town/crowd.ts";
import { channels, seatColour, stanceOf } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import { fogShades } from "./fog.ts";
import { inks, traceArea, type Pen } from "./pen.ts";
import { Cutout, mixed, pixelOf, Raster } from "./raster.ts";

/** Paints the whole map to fill the pen's canvas. It costs by the pixel, however large the map. */
export function paintMiniature(pen: Pen, town: Town, lens: Lens): void {
  const { setting } = town;
  pen.putImageData(landImage(town, lens, pen.canvas), 0, 0);

  pen.lineWidth = 2;
  for (const building of town.buildings.values()) {
    if (building.phase !== "rubble") {
      const isHostile = stanceOf(setting, building.seat) === "enemy";
      const least = 2 / lens.scale;
      pen.beginPath();
      traceArea(pen, lens, {
        ...building,
        width: Math.max(least, building.width),
        height: Math.max(least, building.height),
      });
      pen.strokeStyle = isHostile ? inks.outline : inks.paper;
      pen.stroke();
      pen.fillStyle = seatColour(building.seat);
      pen.fill();
    }
  }
  paintUnits(pen, town, lens);
}

function paintUnits(pen: Pen, { crowd, setting }: Town, lens: Lens): void {
  const { width, height } = pen.canvas;
  const raster = new Raster(pen.getImageData(0, 0, width, height));
  const side = Math.max(2, Math.round(lens.scale));
  const dots = setting.seats.map((_, seat) => {
    const colour = [...channels(seatColour(seat)), 255];
    const dot = new ImageData(side, side);
    dot.data.set(dot.data.map((_, at) => colour[at % 4] ?? 0));
    return new Cutout(dot);
  });
  const point = { x: 0, y: 0 };
  for (let row = 0; row < crowd.count; row += 1) {
    const dot = dots[crowd.get(row, column.seat)];
    toScreen(lens, crowd.x(row, 1), crowd.y(row, 1), point);
    if (dot) {
      raster.blend(dot, point.x - (side >> 1), point.y - (side >> 1));
    }
  }
  pen.putImageData(raster.image, 0, 0);
}

function landImage(town: Town, lens: Lens, { width, height }: Size): ImageData {
  const { setting, terrain, deposits, territory, fog } = town;
  const { legend, seats } = setting;
  const grounds = legend.terrain.map(({ colour }) => pixelOf(colour));
  const finds = legend.deposits.map(({ colour }) => pixelOf(colour));
  const tints = seats.map((_, seat) => pixelOf(seatColour(seat)));
  const shades = fogShades.map((shade) => Math.round(256 * shade));
  /** The tiles from one pixel to the next. */
  const stride = Math.ceil(1 / lens.scale);
  const dark = pixelOf(inks.unexplored);

  function pixelAt(tile: number): number {
    const deposit = deposits[tile] ?? -1;
    let colour =
      (deposit < 0 ? grounds[terrain[tile] ?? 0] : finds[deposit]) ?? 0;
    const owner = territory[tile] ?? 0;
    if (owner > 0) {
      const isBorder =
        territory[tile - stride] !== owner ||
        territory[tile + stride] !== owner ||
        territory[tile - stride * setting.width] !== owner ||
        territory[tile + stride * setting.width] !== owner;
      colour = mixed(tints[owner - 1] ?? 0, isBorder ? 192 : 20, colour);
    }
    return mixed(dark, shades[fog[tile] ?? 0] ?? 256, colour);
  }

  const { image, pixels } = new Raster(new ImageData(width, height));
  const step = toWorld({ ...lens, left: 0, top: 0 }, { x: 1, y: 0 });
  for (let row = 0; row < height; row += 1) {
    let { x, y } = toWorld(lens, { x: 0.5, y: row + 0.5 });
    const end = (row + 1) * width;
    for (let at = row * width; at < end; at += 1, x += step.x, y += step.y) {
      if (x >= 0 && y >= 0 && x < setting.width && y < setting.height) {
        pixels[at] = pixelAt((y | 0) * setting.width + (x | 0));
      }
    }
  }
  return image;
}
