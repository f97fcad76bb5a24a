import {
  boundsOf,
  cornersOf,
  type Area,
  type Size,
} from "../../../engine/settlement/geometry.ts";
import { contrastTo, dyed, redye, type Dye } from "./dye.ts";
import { fit, newSheet, type Pen } from "./pen.ts";

/** A picture in one colour, and its natural size. */
export interface Sprite extends Size {
  /** For an `<img>`. */
  address(): string;
  paint(pen: Pen, place: Area): void;
}

let scrap: Pen | undefined;

export async function loadSprite(address: string): Promise<Sprite> {
  const image = new Image();
  // Otherwise the pixels of a picture from the pack could not be read back.
  image.crossOrigin = "anonymous";
  image.src = address;
  await image.decode();
  if (image.naturalWidth === 0 || image.naturalHeight === 0) {
    throw new Error("The picture is empty.");
  }
  return {
    address: () => address,
    width: image.naturalWidth,
    height: image.naturalHeight,
    paint: (pen, { x, y, width, height }) =>
      pen.drawImage(image, x, y, width, height),
  };
}

/**
 * An SVG in each of these dyes, or just once if it takes none. It is decoded only in the first dye and
 * its contrast, since each decoding is a document, which every full collection of garbage must walk.
 */
export async function loadDyed(
  svg: string,
  dyes: readonly Dye[],
): Promise<Sprite[]> {
  const [usual = []] = dyes;
  // A blob would cost several round trips to the main process.
  const addressIn = (dye: Dye): string =>
    `data:image/svg+xml,${encodeURIComponent(dyed(svg, dye))}`;
  if (dyes.length === 1 || dyed(svg, usual) === svg) {
    return [await loadSprite(addressIn(usual))];
  }
  const [sprite, contrast] = await Promise.all([
    loadSprite(addressIn(usual)),
    loadSprite(addressIn(contrastTo(usual))),
  ]);
  /** The seats' looks are mostly wanted in the same frame, and differ only in their dye. */
  const lately = new Map<string, [ImageData, ImageData]>();
  const redyed = (dye: Dye): Sprite => ({
    ...sprite,
    address: () => addressIn(dye),
    paint(pen, place) {
      const { x, y, sheet } = sheetOver(pen, place);
      const key = JSON.stringify([String(sheet.getTransform()), place]);
      const [near, far] = lately.get(key) ?? [
        pixelsOf(sprite, sheet, place),
        pixelsOf(contrast, sheet, place),
      ];
      lately.set(key, [near, far]);
      queueMicrotask(() => lately.clear());
      const pixels = redye(near.data, far.data, usual, dye);
      sheet.putImageData(new ImageData(pixels, near.width), 0, 0);
      pen.save();
      pen.resetTransform();
      pen.drawImage(sheet.canvas, x, y);
      pen.restore();
    },
  });
  return dyes.map((dye) => (dye === usual ? sprite : redyed(dye)));
}

/** A sheet that measures as the pen does and just covers a place, and the pen's pixel at its corner. */
function sheetOver(
  pen: Pen,
  place: Area,
): { x: number; y: number; sheet: Pen } {
  const transform = pen.getTransform();
  const bounds = boundsOf(
    cornersOf(place).map((corner) => transform.transformPoint(corner)),
  );
  const x = Math.max(0, Math.floor(bounds.x));
  const y = Math.max(0, Math.floor(bounds.y));
  const sheet = (scrap ??= newSheet(1, 1));
  fit(sheet.canvas, {
    width: Math.min(pen.canvas.width, Math.ceil(bounds.width) + 1),
    height: Math.min(pen.canvas.height, Math.ceil(bounds.height) + 1),
  });
  const { a, b, c, d, e, f } = transform;
  // Rounding lets two cells of an atlas come to the same numbers.
  const fine = (pixels: number): number => Math.round(pixels * 64) / 64;
  sheet.setTransform(a, b, c, d, fine(e - x), fine(f - y));
  return { x, y, sheet };
}

function pixelsOf(sprite: Sprite, sheet: Pen, place: Area): ImageData {
  const transform = sheet.getTransform();
  sheet.reset();
  sheet.setTransform(transform);
  sprite.paint(sheet, place);
  return sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);
}
