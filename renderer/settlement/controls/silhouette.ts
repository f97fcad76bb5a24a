import type { BuildingView } from "../../../engine/game/views.ts";
import {
  bodyOf,
  contains,
  toScreen,
  type Lens,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import { newSheet } from "../drawing/pen.ts";
import type { Sprite } from "../drawing/sprite.ts";

/** A picture's mask has this many pixels each way. */
const side = 96;
const whole = { x: 0, y: 0, width: side, height: side };
const masks = new WeakMap<Sprite, Uint8ClampedArray>();

/** Whether a building is drawn at a place on the screen. An isometric `drawing` is far from a box, so its own shape counts. */
export function isDrawnAt(
  building: BuildingView,
  drawing: Sprite | undefined,
  lens: Lens,
  screen: Point,
): boolean {
  if (!lens.isometric || !drawing) {
    return contains(bodyOf(lens, building), screen);
  }
  const { x, y, width, height, rotation } = building;
  const wide = (width + height) * lens.scale;
  const tall = (wide * drawing.height) / drawing.width;
  const across = (screen.x - toScreen(lens, x, y + height).x) / wide;
  const up = (toScreen(lens, x + width, y + height).y - screen.y) / tall;
  return isSolid(drawing, {
    x: Math.floor(side * (rotation % 2 === 1 ? 1 - across : across)),
    y: Math.floor(side * (1 - up)),
  });
}

function isSolid(picture: Sprite, pixel: Point): boolean {
  if (!contains(whole, pixel)) {
    return false;
  }
  let mask = masks.get(picture);
  if (!mask) {
    const pen = newSheet(side, side);
    picture.paint(pen, whole);
    mask = pen.getImageData(0, 0, side, side).data;
    masks.set(picture, mask);
  }
  return (mask[(pixel.y * side + pixel.x) * 4 + 3] ?? 0) >= 128;
}
