import type { Figure } from "../drawing/atlas.ts";
import { fillOutlined, inks, strokeEdged } from "../drawing/pen.ts";
import type { Stance } from "../town/seats.ts";
import { paintAt } from "./standing.ts";

/** A unit's health bar changes in this many steps. */
export const healthSteps = 10;

export const stanceInks = {
  own: inks.good,
  ally: inks.supply,
  enemy: inks.bad,
} as const satisfies Record<Stance, string>;

export function healthBar(steps: number, stance: Stance): Figure {
  return {
    left: 11,
    right: 11,
    up: 5,
    down: 0,
    paint(pen) {
      pen.fillStyle = inks.outline;
      pen.fillRect(-11, -5, 22, 5);
      pen.fillStyle = stanceInks[stance];
      pen.fillRect(-10, -4, (20 * steps) / healthSteps, 3);
    },
  };
}

/** Hangs over what is not the player's: a wedge for an enemy, and a ring for an ally. */
function token(stance: Stance): Figure {
  return {
    left: 6,
    right: 6,
    up: 8,
    down: 0,
    paint(pen) {
      pen.beginPath();
      if (stance === "ally") {
        pen.arc(0, -4, 2.4, 0, 2 * Math.PI);
        strokeEdged(pen, stanceInks.ally, 1.6);
      } else {
        pen.moveTo(-4.5, -7);
        pen.lineTo(4.5, -7);
        pen.lineTo(0, -1);
        pen.closePath();
        fillOutlined(pen, stanceInks.enemy, 1.2);
      }
    },
  };
}

/** A figure with the token of its stance on top, so that one copy draws both. */
export function betokened(body: Figure, stance: Stance, size = 1): Figure {
  const sign = token(stance);
  return stance === "own"
    ? body
    : {
        ...body,
        up: body.up + (sign.up - 2) * size,
        paint(pen) {
          paintAt(pen, body, 0, 0, 1);
          paintAt(pen, sign, 0, 2 * size - body.up, size);
        },
      };
}

/** Flashes where a blow lands. */
export const spark: Figure = {
  left: 9,
  right: 9,
  up: 9,
  down: 9,
  paint(pen) {
    for (let point = 0; point < 12; point += 1) {
      const radius = point % 2 === 0 ? 8 : 3;
      const angle = (point * Math.PI) / 6 + 0.3;
      pen.lineTo(Math.cos(angle) * radius, Math.sin(angle) * radius);
    }
    pen.closePath();
    fillOutlined(pen, inks.spark, 0.8);
  },
};

/** Rises from where a unit died. */
export const skull: Figure = {
  left: 8,
  right: 8,
  up: 8,
  down: 10,
  paint(pen) {
    pen.arc(0, 0, 6.5, Math.PI * 0.7, Math.PI * 0.3);
    pen.lineTo(3.5, 8.5);
    pen.lineTo(-3.5, 8.5);
    pen.closePath();
    fillOutlined(pen, inks.paper, 1.2);
    pen.beginPath();
    pen.arc(-2.6, 0.5, 1.8, 0, 2 * Math.PI);
    pen.arc(2.6, 0.5, 1.8, 0, 2 * Math.PI);
    pen.rect(-1.7, 5.5, 0.9, 3);
    pen.rect(0.8, 5.5, 0.9, 3);
    pen.fillStyle = inks.outline;
    pen.fill();
  },
};
