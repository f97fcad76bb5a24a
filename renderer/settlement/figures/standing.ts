import {
  axesOf,
  boundsOf,
  cornersOf,
  tileSize,
  type Size,
} from "../../../engine/settlement/geometry.ts";
import type { Figure } from "../drawing/atlas.ts";
import { fillOutlined, inks, type Pen } from "../drawing/pen.ts";
import type { Sprite } from "../drawing/sprite.ts";

/** What a thing looks like. Without a picture it is a block of its colour with its name. */
export interface Likeness {
  readonly picture: Sprite | undefined;
  readonly name: string;
  readonly colour: string;
  readonly mirrored?: boolean;
}

/** A thing as wide as its footprint, anchored at the middle of its lower edge. */
export function standing(likeness: Likeness, footprint: Size): Figure {
  const { picture, mirrored } = likeness;
  const width = footprint.width * tileSize;
  const height = picture
    ? (width * picture.height) / picture.width
    : footprint.height * tileSize;
  return {
    left: width / 2,
    right: width / 2,
    up: height,
    down: 0,
    paint(pen) {
      pen.save();
      if (picture) {
        pen.scale(mirrored ? -1 : 1, 1);
        picture.paint(pen, { x: -width / 2, y: -height, width, height });
      } else {
        paintBlock(pen, likeness, width, height);
      }
      pen.restore();
    },
  };
}

function paintBlock(
  pen: Pen,
  { name, colour }: Likeness,
  width: number,
  height: number,
): void {
  pen.beginPath();
  pen.roundRect(2 - width / 2, 2 - height, width - 4, height - 4, 5);
  fillOutlined(pen, colour, 1.5);
  // Squeezed into one tile, a whole name could not be read.
  const label = name.slice(0, Math.floor(width / 6));
  pen.font = '600 10px "Inter Variable", sans-serif';
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = 3;
  pen.strokeText(label, 0, -height / 2, width - 7);
  pen.fillStyle = inks.paper;
  pen.fillText(label, 0, -height / 2, width - 7);
}

/** Paints a figure with its anchor at a place, at a share of its size. */
export function paintAt(
  pen: Pen,
  figure: Figure,
  x: number,
  y: number,
  size: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  figure.paint(pen);
  pen.restore();
}

/** The same figure, at a share of its size. */
export function resized(figure: Figure, size: number): Figure {
  return {
    left: figure.left * size,
    right: figure.right * size,
    up: figure.up * size,
    down: figure.down * size,
    paint: (pen) => paintAt(pen, figure, 0, 0, size),
  };
}

/** The same figure, at a share of its opacity. */
export function faded(figure: Figure, opacity: number): Figure {
  const { left, up, right, down } = figure;
  return {
    ...figure,
    paint(pen) {
      paintAt(pen, figure, 0, 0, 1);
      pen.globalCompositeOperation = "destination-out";
      pen.globalAlpha = 1 - opacity;
      pen.fillRect(-2 * left, -2 * up, 2 * (left + right), 2 * (up + down));
    },
  };
}

/** A figure that lies on the ground, as the isometric view sees it. */
export function slanted(figure: Figure): Figure {
  const [a, b, c, d] = axesOf(1, true);
  const { left, up, right, down } = figure;
  const flat = { x: -left, y: -up, width: left + right, height: up + down };
  const bounds = boundsOf(
    cornersOf(flat).map(({ x, y }) => ({ x: a * x + c * y, y: b * x + d * y })),
  );
  return {
    left: -bounds.x,
    up: -bounds.y,
    right: bounds.x + bounds.width,
    down: bounds.y + bounds.height,
    paint(pen) {
      pen.transform(a, b, c, d, 0, 0);
      figure.paint(pen);
    },
  };
}

/** A square of ground, anchored at its top left corner. */
export function groundTile({ picture, colour }: Likeness): Figure {
  return {
    left: 0,
    up: 0,
    right: tileSize,
    down: tileSize,
    paint(pen) {
      pen.fillStyle = colour;
      // Slanted edges are blurred, so they must overlap to leave no seam.
      const bleed = 1.5 / pen.getTransform().a;
      pen.fillRect(-bleed, -bleed, tileSize + 2 * bleed, tileSize + 2 * bleed);
      picture?.paint(pen, { x: 0, y: 0, width: tileSize, height: tileSize });
    },
  };
}
