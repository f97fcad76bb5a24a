import { expect, test } from "vitest";
import { Cutout, Raster, type Picture } from "./raster.ts";

function picture(width: number, height: number, alphas: number[]): Picture {
  const data = Uint8ClampedArray.from(
    { length: 4 * width * height },
    (_, at) =>
      at % 4 === 3 ? (alphas[(at >> 2) % alphas.length] ?? 0) : (at * 97) % 256,
  );
  return { width, height, data };
}

/** The channels of one picture over another, worked out one at a time. */
function composed(
  under: Picture,
  over: Picture,
  left: number,
  top: number,
): number[] {
  return Array.from(under.data, (value, at) => {
    const x = ((at >> 2) % under.width) - left;
    const y = Math.floor((at >> 2) / under.width) - top;
    if (at % 4 === 3 || x < 0 || y < 0 || x >= over.width || y >= over.height) {
      return value;
    }
    const pixel = 4 * (y * over.width + x);
    const alpha = (over.data[pixel + 3] ?? 0) / 255;
    return value + ((over.data[pixel + (at % 4)] ?? 0) - value) * alpha;
  });
}

test("a sprite is blended wherever it lies, on rasters of any width, and leaves them opaque", () => {
  const alphas = [0, 255, 1, 128, 254, 77, 255];
  const cutout = new Cutout(picture(4, 3, alphas));
  for (const width of [9, 4, 3]) {
    for (let place = 0; place < 16 * 12; place += 1) {
      const [left, top] = [(place % 16) - 5, (place >> 4) - 4];
      const raster = new Raster(picture(width, 6, [255]));
      const wanted = composed(raster.image, picture(4, 3, alphas), left, top);
      raster.blend(cutout, left, top);
      const wrong = wanted.filter(
        (value, at) =>
          Math.abs(value - (raster.image.data[at] ?? 0)) >
          (at % 4 === 3 ? 0 : 2),
      );
      expect(wrong, `at ${left}, ${top}`).toEqual([]);
    }
  }
});

test("a patch is copied, also where it hangs over an edge", () => {
  const patch = new Raster(picture(4, 3, [255]));
  for (let place = 0; place < 12 * 8; place += 1) {
    const [left, top] = [(place % 12) - 3, Math.floor(place / 12) - 2];
    const raster = new Raster(picture(9, 6, [255]));
    const wanted = composed(raster.image, patch.image, left, top);
    raster.lay(patch, left, top);
    expect([...raster.image.data]).toEqual(wanted);
  }
});
