import {
  partOf,
  tilesInView,
  toWorld,
  widen,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import { fogStates } from "../../../engine/settlement/records.ts";
import { channels } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import type { Figure } from "./atlas.ts";
import { inks } from "./pen.ts";
import { mixed, type Raster } from "./raster.ts";

/** How much of the land each of `fogStates` hides. */
export const fogShades = [1, 0.45, 0] as const;

function pixelOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return red | (green << 8) | (blue << 16) | (0xff << 24);
}

const unexplored = pixelOf(inks.unexplored);
const beyond = pixelOf(inks.beyond);

/** Copies a part of the land, and covers what is not seen and what lies beyond the map. The fog is stretched from tile to tile, which makes it soft. */
export function veil(
  land: Raster,
  veiled: Raster,
  part: Area,
  lens: Lens,
  town: Town,
): void {
  const { width, height } = town.setting;
  const around = widen(tilesInView(partOf(lens, part), town.setting), 1);
  const shades = shadesIn(around, town);
  const stride = around.width;
  const step = toWorld({ ...lens, left: 0, top: 0 }, { x: 1, y: 0 });
  const [from, to] = [land.pixels, veiled.pixels];
  const { scale } = lens;
  const [left, top] = [around.x + 0.5, around.y + 0.5];
  for (let row = part.y; row < part.y + part.height; row += 1) {
    let { x, y } = toWorld(lens, { x: part.x + 0.5, y: row + 0.5 });
    const first = row * land.image.width + part.x;
    const end = first + part.width;
    for (let at = first; at < end; at += 1, x += step.x, y += step.y) {
      // Of 256 parts, how much of this pixel is on the map.
      const inland =
        x > 1 && y > 1 && x < width - 1 && y < height - 1
          ? 256
          : Math.min(
              256,
              256 * scale * Math.min(x, y, width - x, height - y) + 128,
            ) | 0;
      if (inland <= 0) {
        to[at] = beyond;
        continue;
      }
      const across = ((x - left) * 256) | 0;
      const down = ((y - top) * 256) | 0;
      const tile = (down >> 8) * stride + (across >> 8);
      const upper = between(shades[tile] ?? 0, shades[tile + 1] ?? 0, across);
      const lower = between(
        shades[tile + stride] ?? 0,
        shades[tile + stride + 1] ?? 0,
        across,
      );
      const fogged = mixed(
        unexplored,
        between(upper, lower, down),
        from[at] ?? 0,
      );
      to[at] = inland === 256 ? fogged : mixed(fogged, inland, beyond);
    }
  }
}

/** The low byte of `place` is how far it is from one to the other. */
function between(one: number, other: number, place: number): number {
  return one + (Math.imul(other - one, place & 0xff) >> 8);
}

/** A figure as it is remembered, out of sight. */
export function dimmed(figure: Figure): Figure {
  const { left, up, right, down } = figure;
  return {
    ...figure,
    paint(pen) {
      pen.save();
      figure.paint(pen);
      pen.restore();
      pen.globalCompositeOperation = "source-atop";
      pen.globalAlpha = fogShades[fogStates.remembered];
      pen.fillStyle = inks.unexplored;
      pen.fillRect(-left, -up, left + right, up + down);
    },
  };
}

/** For each tile, of 256 parts. */
function shadesIn(area: Area, { fog, setting }: Town): number[] {
  const shadeAt = (x: number, y: number): number => {
    const row = Math.max(0, Math.min(setting.height - 1, area.y + y));
    const column = Math.max(0, Math.min(setting.width - 1, area.x + x));
    return fogShades[fog[row * setting.width + column] ?? 0] ?? 1;
  };
  const shades: number[] = [];
  for (let y = 0; y < area.height; y += 1) {
    for (let x = 0; x < area.width; x += 1) {
      // Blending with the neighbours rounds off the steps between tiles.
      const around =
        shadeAt(x - 1, y) +
        shadeAt(x + 1, y) +
        shadeAt(x, y - 1) +
        shadeAt(x, y + 1);
      shades.push(Math.round((256 * (2 * shadeAt(x, y) + around)) / 6) | 0);
    }
  }
  return shades;
}
