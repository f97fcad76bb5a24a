import type { Point } from "../../../engine/settlement/geometry.ts";

const headings = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;
type Direction = keyof typeof headings;

/** How close to an edge the pointer scrolls, in pixels. */
const band = 12;
/** A pointer on its way to the side panes crosses the edge in less time than this. */
const dwellMilliseconds = 140;

/** Which way the held keys and the pointer are scrolling the map. */
export class Scrolling {
  #held = $state.raw<readonly Direction[]>([]);
  #edge = $state.raw<Point | null>(null);
  #dwelling: number | undefined;

  /** Null when the map is still. */
  get heading(): Point | null {
    const pulls = [...this.#held.map((key) => headings[key]), this.#edge];
    const x = Math.sign(pulls.reduce((sum, pull) => sum + (pull?.x ?? 0), 0));
    const y = Math.sign(pulls.reduce((sum, pull) => sum + (pull?.y ?? 0), 0));
    return x === 0 && y === 0 ? null : { x, y };
  }

  press(direction: Direction): void {
    this.release(direction);
    this.#held = [...this.#held, direction];
  }

  release(name: string | undefined): void {
    this.#held = this.#held.filter((direction) => direction !== name);
  }

  /** The edges of the map count, and those of the window, where a pointer comes to rest in full screen. */
  point(event: MouseEvent, map: HTMLElement): void {
    const { clientX, clientY, target } = event;
    const onMap = target === map;
    const { left, top, right, bottom } = onMap
      ? map.getBoundingClientRect()
      : document.body.getBoundingClientRect();
    const reach = onMap ? band : 2;
    const edge = {
      x: Number(clientX >= right - reach) - Number(clientX < left + reach),
      y: Number(clientY >= bottom - reach) - Number(clientY < top + reach),
    };
    if (event.buttons !== 0 || (edge.x === 0 && edge.y === 0)) {
      this.leaveEdge();
    } else if (this.#edge) {
      this.#edge = edge;
    } else {
      this.#dwelling ??= window.setTimeout(() => {
        this.#edge = edge;
      }, dwellMilliseconds);
    }
  }

  leaveEdge(): void {
    clearTimeout(this.#dwelling);
    this.#dwelling = undefined;
    this.#edge = null;
  }

  stop(): void {
    this.#held = [];
    this.leaveEdge();
  }
}
