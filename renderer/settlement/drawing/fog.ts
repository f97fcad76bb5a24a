import type { Area, Lens } from "../../../engine/settlement/geometry.ts";
import { fogStates } from "../../../engine/settlement/records.ts";
import { channels } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import type { Figure } from "./atlas.ts";
import { widen } from "./land.ts";
import { inks, inWorld, newSheet, type Pen } from "./pen.ts";

/** How much of the land each of `fogStates` hides. */
export const fogShades = [1, 0.45, 0] as const;

/** Paints the fog over an area, as a picture of one pixel a tile, which stretching makes soft. */
export function paintFog(pen: Pen, lens: Lens, area: Area, town: Town): void {
  const around = widen(area, 1);
  const sheet = newSheet(around.width, around.height);
  sheet.putImageData(fogImage(around, town), 0, 0);
  inWorld(pen, lens);
  pen.drawImage(sheet.canvas, around.x, around.y);
  pen.resetTransform();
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

function fogImage(area: Area, { fog, setting }: Town): ImageData {
  const shadeAt = (x: number, y: number): number => {
    const row = Math.max(0, Math.min(setting.height - 1, area.y + y));
    const column = Math.max(0, Math.min(setting.width - 1, area.x + x));
    return fogShades[fog[row * setting.width + column] ?? 0] ?? 1;
  };
  const image = new ImageData(area.width, area.height);
  const ink = channels(inks.unexplored);
  for (let y = 0; y < area.height; y += 1) {
    for (let x = 0; x < area.width; x += 1) {
      // Blending with the neighbours rounds off the steps between tiles.
      const around =
        shadeAt(x - 1, y) +
        shadeAt(x + 1, y) +
        shadeAt(x, y - 1) +
        shadeAt(x, y + 1);
      const at = (y * area.width + x) * 4;
      image.data.set(ink, at);
      image.data[at + 3] = (255 * (2 * shadeAt(x, y) + around)) / 6;
    }
  }
  return image;
}
