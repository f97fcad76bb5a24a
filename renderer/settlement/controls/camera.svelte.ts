import type { Setting } from "../../../engine/game/views.ts";
import {
  lensOn,
  tileSize,
  toWorld,
  type Lens,
  type Point,
  type Size,
} from "../../../engine/settlement/geometry.ts";

const zooms = [0.375, 0.5, 0.75, 1, 1.5, 2, 3];
/** A scenario opens as close as it can while showing this many rows of tiles. */
const openingRows = 18;
/** The share of the screen that may lie beyond the map's edge. */
const overshoot = 0.12;

/** What part of the map is in view. Its screen is in the display's own pixels. */
export class Camera {
  /** The display's pixels to each of the page's. */
  density = $state(1);
  isometric = $state(false);
  #middle = $state.raw<Point>({ x: 0, y: 0 });
  #screen = $state.raw<Size>({ width: 0, height: 0 });
  #zoom = $state(1);
  readonly #map: Size;

  readonly lens: Lens = $derived(
    // An even scale puts the middle of a tile on a whole pixel too.
    lensOn(
      this.#middle,
      2 * Math.round((tileSize * this.#zoom * this.density) / 2),
      this.#screen,
      this.isometric,
    ),
  );

  constructor(setting: Setting) {
    this.#map = setting;
    this.#middle = { x: setting.home.x + 0.5, y: setting.home.y + 0.5 };
  }

  get middle(): Point {
    return this.#middle;
  }

  resize(screen: Size, density: number): void {
    if (this.#screen.height === 0) {
      const rows = screen.height / density / tileSize;
      this.#zoom = rows / 1.5 >= openingRows ? 1.5 : 1;
    }
    this.#screen = screen;
    this.density = density;
    this.lookAt(this.#middle);
  }

  lookAt({ x, y }: Point): void {
    const { width, height, scale, isometric } = this.lens;
    // A diamond's corners can be seen only with much that lies beyond it.
    const tilesIn = (pixels: number): number =>
      isometric ? 0 : pixels / scale;
    this.#middle = {
      x: confine(x, this.#map.width, tilesIn(width)),
      y: confine(y, this.#map.height, tilesIn(height)),
    };
  }

  /** By so many pixels. */
  pan(right: number, down: number): void {
    const { x, y } = this.#middle;
    const step = toWorld(
      { ...this.lens, left: 0, top: 0 },
      { x: right, y: down },
    );
    this.lookAt({ x: x + step.x, y: y + step.y });
  }

  /** Goes one step in or out. What is at `pivot` on the screen stays there. */
  zoom(direction: 1 | -1, pivot?: Point): void {
    const { width, height } = this.lens;
    const fixed = pivot ?? { x: width / 2, y: height / 2 };
    const before = toWorld(this.lens, fixed);
    this.#zoom = zooms[zooms.indexOf(this.#zoom) + direction] ?? this.#zoom;
    const after = toWorld(this.lens, fixed);
    const { x, y } = this.#middle;
    this.lookAt({ x: x + before.x - after.x, y: y + before.y - after.y });
  }
}

function confine(middle: number, length: number, inView: number): number {
  const margin = Math.min(length / 2, inView * (0.5 - overshoot));
  return Math.max(margin, Math.min(length - margin, middle));
}
