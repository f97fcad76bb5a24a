import { toScreen } from "../../../engine/settlement/geometry.ts";
import { column } from "../town/crowd.ts";
import { channels, seatColour } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import { inks, type Pen } from "./pen.ts";

/** Paints the whole map to fill the pen's canvas. It costs by the pixel, however large the map. */
export function paintMiniature(pen: Pen, town: Town): void {
  const { width, height } = pen.canvas;
  const scale = width / town.setting.width;
  const lens = { left: 0, top: 0, scale, width, height };
  pen.putImageData(landImage(town, width, height), 0, 0);

  const point = { x: 0, y: 0 };
  const dot = Math.max(2, Math.round(scale));
  const { crowd } = town;
  for (let row = 0; row < crowd.count; row += 1) {
    toScreen(lens, crowd.x(row, 1) - 0.5, crowd.y(row, 1) - 0.5, point);
    pen.fillStyle = seatColour(crowd.get(row, column.seat));
    pen.fillRect(point.x, point.y, dot, dot);
  }
  for (const building of town.buildings.values()) {
    if (building.phase !== "rubble") {
      const { x, y } = toScreen(lens, building.x, building.y);
      const across = Math.max(dot, Math.round(building.width * scale));
      const down = Math.max(dot, Math.round(building.height * scale));
      pen.fillStyle = inks.paper;
      pen.fillRect(x - 1, y - 1, across + 2, down + 2);
      pen.fillStyle = seatColour(building.seat);
      pen.fillRect(x, y, across, down);
    }
  }
}

function landImage(town: Town, width: number, height: number): ImageData {
  const { setting, deposits, territory } = town;
  const { legend, terrain, seats } = setting;
  const grounds = legend.terrain.map(({ colour }) => channels(colour));
  const finds = legend.deposits.map(({ colour }) => channels(colour));
  const tints = [null, ...seats.map((_, seat) => channels(seatColour(seat)))];
  /** The tiles from one pixel to the next. */
  const stride = Math.ceil(setting.width / width);
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let y = 0; y < height; y += 1) {
    const first = Math.floor((y * setting.height) / height) * setting.width;
    for (let x = 0; x < width; x += 1) {
      const tile = first + Math.floor((x * setting.width) / width);
      const deposit = deposits[tile] ?? -1;
      const colour = deposit < 0 ? grounds[terrain[tile] ?? 0] : finds[deposit];
      const owner = territory[tile] ?? 0;
      const isBorder =
        territory[tile - stride] !== owner ||
        territory[tile + stride] !== owner ||
        territory[tile - stride * setting.width] !== owner ||
        territory[tile + stride * setting.width] !== owner;
      const tint = tints[owner] ?? colour;
      for (let channel = 0; channel < 3; channel += 1) {
        const own = colour?.[channel] ?? 0;
        image.data[(y * width + x) * 4 + channel] =
          own + ((tint?.[channel] ?? 0) - own) * (isBorder ? 0.75 : 0.08);
      }
    }
  }
  return image;
}
