import {
  bodyOf,
  tileSize,
  toScreen,
  type Size,
} from "../../../engine/settlement/geometry.ts";
import type { Figure } from "../drawing/atlas.ts";
import type { Pen } from "../drawing/pen.ts";
import { paintAt, standing, type Likeness } from "./standing.ts";
import { paintRisen, paintScaffold, stages } from "./works.ts";

/** The isometric view, in a sprite's units. */
const lens = {
  left: 0,
  top: 0,
  width: 0,
  height: 0,
  scale: tileSize,
  isometric: true,
};

/** Where the nearest corner of a footprint's diamond is, from the anchor of the building on it. */
function frontOf({ width, height }: Size): { x: number; y: number } {
  const body = bodyOf(lens, { x: 0, y: 0, width, height });
  const { x, y } = toScreen(lens, width, height);
  return { x: x - body.x - body.width / 2, y: y - body.y - body.height };
}

/** A building's isometric drawing, which spans its diamond. It has the anchor of one seen from the front. */
export function onDiamond(likeness: Likeness, footprint: Size): Figure {
  const { width, height } = footprint;
  const figure = standing(likeness, { width: width + height, height });
  const down = frontOf(footprint).y;
  return {
    ...figure,
    up: figure.up - down,
    down,
    paint: (pen) => paintAt(pen, figure, 0, down, 1),
  };
}

/** Such a building as it rises, with scaffolding along its two near sides. Both amounts are in stages. */
export function siteOnDiamond(
  building: Figure,
  footprint: Size,
  supplied: number,
  built: number,
): Figure {
  const front = frontOf(footprint);
  const left = footprint.width * tileSize;
  const right = footprint.height * tileSize;
  const tall = building.up + building.down;
  const risen = (tall * built) / (stages + 2);
  const scaffold = Math.min(
    Math.max(risen, (0.6 * tileSize * supplied) / stages),
    Math.max(tileSize / 2, tall - (left + right) / 2),
  );

  function paintSide(pen: Pen, length: number, way: 1 | -1): void {
    pen.save();
    pen.translate(front.x + (way * length) / 2, front.y - length / 4 - 2);
    pen.transform(1, -way / 2, 0, 1, 0, 0);
    paintScaffold(pen, length / 2 - 4, scaffold);
    pen.restore();
  }

  return {
    ...building,
    paint(pen) {
      pen.beginPath();
      pen.moveTo(front.x - left, front.y);
      pen.lineTo(front.x - left, front.y - left / 2 - risen);
      pen.lineTo(front.x, front.y - risen);
      pen.lineTo(front.x + right, front.y - right / 2 - risen);
      pen.lineTo(front.x + right, front.y);
      paintRisen(pen, building);
      paintSide(pen, left, -1);
      paintSide(pen, right, 1);
    },
  };
}
