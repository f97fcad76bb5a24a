import {
  partOf,
  tilesInView,
  toWorld,
  widen,
  type Area,
  type Lens,
  type Size,
} from "../../../engine/settlement/geometry.ts";
import { fogStates } from "../../../engine/settlement/records.ts";
import type { Town } from "../town/town.svelte.ts";
import type { Figure } from "./atlas.ts";
import { inks } from "./pen.ts";
import { mixed, pixelOf, type Raster } from "./raster.ts";

/** How much of the land each of `fogStates` hides. */
export const fogShades = [1, 0.45, 0] as const;

const unexplored = pixelOf(inks.unexplored);
const beyond = pixelOf(inks.beyond);

/** Fog is laid in squares of this many pixels, since over most of them it is all or nothing. */
const blockPixels = 32;

/** For each tile of an area, of 256 parts. */
interface Shades {
  readonly around: Area;
  readonly shades: readonly number[];
}

/** Copies a part of the land, and covers what is not seen and what lies beyond the map. */
export function veil(
  land: Raster,
  veiled: Raster,
  part: Area,
  lens: Lens,
  town: Town,
): void {
  const tilesUnder = (pixels: Area): Area =>
    widen(tilesInView(partOf(lens, pixels), town.setting), 1);
  const around = tilesUnder(part);
  const shades = { around, shades: shadesIn(around, town) };
  const [right, bottom] = [part.x + part.width, part.y + part.height];
  for (let y = part.y; y < bottom; y += blockPixels) {
    for (let x = part.x; x < right; x += blockPixels) {
      const width = Math.min(blockPixels, right - x);
      const height = Math.min(blockPixels, bottom - y);
      const block = { x, y, width, height };
      const shade = evenShade(shades, tilesUnder(block), town.setting);
      if (shade === 0 || shade === 256) {
        veilEvenly(land, veiled, block, shade === 0);
      } else {
        veilSoftly(land, veiled, block, lens, shades, town.setting);
      }
    }
  }
}

/** Undefined where the tiles differ in it, or are not all on the map. */
function evenShade(
  { around, shades }: Shades,
  { x, y, width, height }: Area,
  map: Size,
): number | undefined {
  if (x < 0 || y < 0 || x + width > map.width || y + height > map.height) {
    return undefined;
  }
  const first = (y - around.y) * around.width + x - around.x;
  for (let row = 0; row < height; row += 1) {
    for (let column = 0; column < width; column += 1) {
      if (shades[first + row * around.width + column] !== shades[first]) {
        return undefined;
      }
    }
  }
  return shades[first];
}

function veilEvenly(
  land: Raster,
  veiled: Raster,
  part: Area,
  isSeen: boolean,
): void {
  const [from, to] = [land.pixels, veiled.pixels];
  for (let row = part.y; row < part.y + part.height; row += 1) {
    const first = row * land.image.width + part.x;
    for (let at = first; at < first + part.width; at += 1) {
      to[at] = isSeen ? (from[at] ?? 0) : unexplored;
    }
  }
}

/** The fog is stretched from tile to tile. */
function veilSoftly(
  land: Raster,
  veiled: Raster,
  part: Area,
  lens: Lens,
  { around, shades }: Shades,
  { width, height }: Size,
): void {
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
