import type { Copy } from "./sprites.ts";

/* The functions that take a canvas run in a page, from their source text. */

/** The camera's way. Each leg is a figure of eight, after which the wheel is turned a notch. */
export const tour = {
  /** From the widest view, in twice and out twice. */
  notches: [-1, -1, 1, 1],
  /** In pixels from where the leg begins, for each of its frames. */
  offsets: Array.from({ length: 24 }, (_, frame) => {
    const angle = ((frame + 1) / 24) * 2 * Math.PI;
    return {
      x: Math.round(80 * Math.sin(angle)),
      y: Math.round(30 * Math.sin(2 * angle)),
    };
  }),
};
export type Tour = typeof tour;

export interface Drawn {
  /** When each frame began, in milliseconds. */
  readonly times: number[];
  /** Pixels a tile, on each leg. */
  readonly scales: number[];
}

/** Drags the map with the middle button, which must be down, and turns the wheel. */
export async function driveMap(
  canvas: HTMLCanvasElement,
  { notches, offsets }: Tour,
): Promise<Drawn> {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const [clientX, clientY] = [left + width / 2, top + height / 2];
  const drawn: Drawn = { times: [], scales: [] };
  for (const notch of notches) {
    for (const { x, y } of offsets) {
      const at = { clientX: clientX + x, clientY: clientY + y };
      canvas.dispatchEvent(
        new PointerEvent("pointermove", { ...at, button: -1 }),
      );
      drawn.times.push(await new Promise(requestAnimationFrame));
      await new Promise((resolve) => setTimeout(resolve));
    }
    drawn.scales.push(Number(canvas.dataset.scale));
    canvas.dispatchEvent(
      new WheelEvent("wheel", { clientX, clientY, deltaY: 100 * notch }),
    );
  }
  return drawn;
}

/** The floor. It gives the function that plays the tour: a fill and a copy for each sprite, from one bitmap to whole pixels. */
export function bareLoop(
  canvas: HTMLCanvasElement,
  { offsets, legs }: Tour & { legs: Copy[][] },
): () => Promise<number[]> {
  const sheet = new OffscreenCanvas(1024, 1024);
  const brush = sheet.getContext("2d");
  const pen = canvas.getContext("2d", { alpha: false });
  if (!brush || !pen) {
    throw new Error("There is no canvas.");
  }
  const side = 64;
  const cells = new Map<string, number>();
  const lists = legs.map((copies) =>
    copies.map(([x, y, width, height]) => {
      const cell = cells.get(`${width} ${height}`) ?? cells.size;
      const [u, v] = [(cell % 16) * side, ((cell >> 4) % 16) * side];
      if (cell === cells.size) {
        cells.set(`${width} ${height}`, cell);
        const [across, down] = [width / 2, height / 2];
        brush.beginPath();
        brush.ellipse(u + across, v + down, across * 0.7, down, 0, 0, 7);
        brush.fill();
      }
      return { u, v, x, y, width, height };
    }),
  );
  const page = sheet.transferToImageBitmap();
  pen.fillStyle = "green";
  return async () => {
    const times: number[] = [];
    for (const sprites of lists) {
      for (const { x: right, y: down } of offsets) {
        times.push(await new Promise(requestAnimationFrame));
        pen.fillRect(0, 0, canvas.width, canvas.height);
        for (const { u, v, x, y, width: w, height: h } of sprites) {
          pen.drawImage(page, u, v, w, h, x + right, y + down, w, h);
        }
      }
    }
    return times;
  };
}
