import {
  tilesInView,
  type Area,
  type Lens,
} from "../../../engine/settlement/geometry.ts";
import { channels } from "../town/seats.ts";
import type { Town } from "../town/town.svelte.ts";
import { inks, inWorld, newSheet, type Pen } from "./pen.ts";

/** How much of the land each of `fogStates` hides. */
export const fogShades = [1, 0.45, 0] as const;

/** The fog as a picture of one pixel a tile, which stretching makes soft. Only what is in view is made. */
export class Fog {
  readonly #town: Town;
  readonly #sheet = newSheet(1, 1);
  /** What the sheet was made from. */
  #states: Uint8Array | undefined;
  #place = "";
  #isClear = true;

  constructor(town: Town) {
    this.#town = town;
  }

  draw(pen: Pen, lens: Lens): void {
    const { fog, setting } = this.#town;
    const area = tilesInView(lens, setting, 2);
    const place = JSON.stringify(area);
    if (area.width * area.height === 0) {
      return;
    }
    if (fog !== this.#states || place !== this.#place) {
      this.#states = fog;
      this.#place = place;
      this.#shade(area);
    }
    if (!this.#isClear) {
      inWorld(pen, lens);
      pen.drawImage(this.#sheet.canvas, area.x, area.y);
      pen.resetTransform();
    }
  }

  #shade(area: Area): void {
    const { fog, setting } = this.#town;
    const shadeAt = (x: number, y: number): number => {
      const row = Math.max(0, Math.min(setting.height - 1, area.y + y));
      const column = Math.max(0, Math.min(setting.width - 1, area.x + x));
      return fogShades[fog[row * setting.width + column] ?? 0] ?? 1;
    };
    const image = new ImageData(area.width, area.height);
    const ink = channels(inks.unexplored);
    this.#isClear = true;
    for (let y = 0; y < area.height; y += 1) {
      for (let x = 0; x < area.width; x += 1) {
        // Blending with the neighbours rounds off the steps between tiles.
        const around =
          shadeAt(x - 1, y) +
          shadeAt(x + 1, y) +
          shadeAt(x, y - 1) +
          shadeAt(x, y + 1);
        const shade = (2 * shadeAt(x, y) + around) / 6;
        const at = (y * area.width + x) * 4;
        image.data.set(ink, at);
        image.data[at + 3] = 255 * shade;
        this.#isClear &&= shade === 0;
      }
    }
    this.#sheet.canvas.width = area.width;
    this.#sheet.canvas.height = area.height;
    this.#sheet.putImageData(image, 0, 0);
  }
}
