import {
  axesOf,
  cornersOf,
  toScreen,
  type Area,
  type Lens,
  type Size,
} from "../../../engine/settlement/geometry.ts";

export type Pen = CanvasRenderingContext2D;

/** The map is a picture of a place, so its colours are the same in every theme. */
export const inks = {
  outline: "#2a1f16",
  paper: "#fffaf0",
  shadow: "#14200e47",
  beyond: "#12161a",
  unexplored: "#272d35",
  earth: "#a5814f",
  timber: "#d9ab66",
  darkTimber: "#6b4722",
  stone: "#a9a59b",
  track: "#6d6356",
  good: "#6fe06a",
  wary: "#ffc83d",
  bad: "#ff4d40",
  supply: "#6cc4ff",
  spark: "#fff08a",
} as const;

export function penOf(
  canvas: HTMLCanvasElement,
  settings: CanvasRenderingContext2DSettings,
): Pen {
  const pen = canvas.getContext("2d", settings);
  if (!pen) {
    throw new Error("There is no memory left to draw the map.");
  }
  return pen;
}

/** It is kept out of the graphics card, from which pixels are slow to read. */
export function newSheet(width: number, height: number, alpha = true): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return penOf(canvas, { alpha, willReadFrequently: true });
}

/** Giving a canvas the size that it has would make it anew. */
export function fit(canvas: HTMLCanvasElement, { width, height }: Size): void {
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}

/** Has the pen measure in tiles of the world. */
export function inWorld(pen: Pen, lens: Lens): void {
  pen.setTransform(...axesOf(lens.scale, lens.isometric), lens.left, lens.top);
}

/** Adds the edge of a block of tiles to the pen's path, in pixels. */
export function traceArea(pen: Pen, lens: Lens, area: Area): void {
  cornersOf(area).forEach((corner, index) => {
    const { x, y } = toScreen(lens, corner.x, corner.y);
    pen[index === 0 ? "moveTo" : "lineTo"](x, y);
  });
  pen.closePath();
}

/** Fills the pen's path, and draws a line round it. */
export function fillOutlined(pen: Pen, colour: string, line = 1): void {
  pen.fillStyle = colour;
  pen.strokeStyle = inks.outline;
  pen.lineWidth = line;
  pen.lineJoin = "round";
  pen.fill();
  pen.stroke();
}

/** Strokes the pen's path over a darker, wider stroke, so that it shows on any ground. */
export function strokeEdged(
  pen: Pen,
  colour: string,
  line: number,
  edge: string = inks.outline,
): void {
  pen.strokeStyle = edge;
  pen.lineWidth = line * 1.8;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = line;
  pen.stroke();
}
