import type { Figure } from "../drawing/atlas.ts";
import { fillOutlined, inks, strokeEdged } from "../drawing/pen.ts";

/** Lies round the feet of a selected unit. */
export const ring: Figure = {
  left: 14,
  right: 14,
  up: 11,
  down: 5,
  paint(pen) {
    pen.ellipse(0, -3, 11.5, 5.5, 0, 0, 2 * Math.PI);
    strokeEdged(pen, inks.paper, 1.6);
  },
};

/** Hangs over a building that needs attention. */
export const badge: Figure = {
  left: 10,
  right: 10,
  up: 23,
  down: 1,
  paint(pen) {
    pen.arc(0, -13, 8.5, Math.PI * 0.64, Math.PI * 0.36);
    pen.lineTo(0, -1);
    pen.closePath();
    fillOutlined(pen, inks.wary, 1.5);
    pen.beginPath();
    pen.roundRect(-1.3, -18.5, 2.6, 7, 1.3);
    pen.roundRect(-1.4, -10.2, 2.8, 2.8, 1.4);
    pen.fillStyle = inks.outline;
    pen.fill();
  },
};

/** Stands where newly trained units go. */
export function flag(colour: string): Figure {
  return {
    left: 6,
    right: 19,
    up: 32,
    down: 4,
    paint(pen) {
      pen.ellipse(0, 0, 5, 2.5, 0, 0, 2 * Math.PI);
      pen.fillStyle = inks.shadow;
      pen.fill();
      pen.beginPath();
      pen.moveTo(0, -29);
      pen.lineTo(17, -28);
      pen.lineTo(12, -23);
      pen.lineTo(17, -18);
      pen.lineTo(0, -17);
      fillOutlined(pen, colour);
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.lineTo(0, -30);
      pen.lineCap = "round";
      strokeEdged(pen, inks.timber, 1.6);
    },
  };
}
