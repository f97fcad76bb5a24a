import { cellSize, centreOf, type Box, type Point } from "./sheet.ts";

const zoomLimits = { least: 0.35, most: 2 };

/** Cells drawn beyond the edge, which a glide or a drag brings in before the next redraw. */
const spareCells = 2;

/** Kept free round the outermost cells, for the controls. */
const margin: Point = { x: 0, y: 2.25 };

/** Which part of the sheet the pane shows. Lengths are in rem. */
export class Camera {
  size = $state.raw<Point>({ x: 0, y: 0 });
  centre = $state.raw<Point>({ x: 0, y: 0 });
  zoom = $state(1);
  /** False while it follows the pointer, which must not lag. */
  glides = $state(false);

  readonly #west = $derived(this.#edge("x", -1));
  readonly #east = $derived(this.#edge("x", 1));
  readonly #north = $derived(this.#edge("y", -1));
  readonly #south = $derived(this.#edge("y", 1));

  /** The cells to draw. It changes only when a whole cell comes or goes. */
  readonly cells: Box = $derived({
    west: this.#west,
    east: this.#east,
    north: this.#north,
    south: this.#south,
  });

  /** Shows a cell, and as much of the floor round it as fits. */
  show(cell: Point, floor: Box): void {
    const along = (axis: "x" | "y", from: number, to: number): number => {
      const half = this.#space(axis) / 2 / this.zoom / cellSize[axis];
      const least = from - 0.5 + half;
      const most = to + 0.5 - half;
      return least > most ? (from + to) / 2 : clamp(cell[axis], least, most);
    };
    this.glides = true;
    this.centre = centreOf({
      x: along("x", floor.west, floor.east),
      y: along("y", floor.north, floor.south),
    });
  }

  /** Zooms out until the floor fits, as far as rooms can still be told apart. */
  fit(floor: Box): void {
    const width = (floor.east - floor.west + 1) * cellSize.x;
    const height = (floor.south - floor.north + 1) * cellSize.y;
    const zoom = Math.min(this.#space("x") / width, this.#space("y") / height);
    this.zoom = clamp(zoom, zoomLimits.least, 1);
  }

  /** Moves the sheet by a distance on the screen. */
  drag({ x, y }: Point): void {
    this.glides = false;
    this.centre = {
      x: this.centre.x - x / this.zoom,
      y: this.centre.y - y / this.zoom,
    };
  }

  /** Keeps still the point that lies `pivot` from the middle of the pane. */
  zoomBy(factor: number, pivot: Point = { x: 0, y: 0 }): void {
    this.drag({ x: -pivot.x, y: -pivot.y });
    this.zoom = clamp(this.zoom * factor, zoomLimits.least, zoomLimits.most);
    this.drag(pivot);
  }

  #space(axis: "x" | "y"): number {
    return Math.max(this.size[axis] - 2 * margin[axis], 0);
  }

  #edge(axis: "x" | "y", side: number): number {
    const edge = this.centre[axis] + (side * this.size[axis]) / 2 / this.zoom;
    return Math.round(edge / cellSize[axis]) + side * spareCells;
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
