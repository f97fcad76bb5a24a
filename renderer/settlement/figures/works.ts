import { tileSize, type Size } from "../../../engine/settlement/geometry.ts";
import type { Figure } from "../drawing/atlas.ts";
import { fillOutlined, inks, strokeEdged, type Pen } from "../drawing/pen.ts";
import { scatter } from "../drawing/scatter.ts";

/** A site's looks change in this many steps, as it is supplied and again as it is built. */
export const stages = 8;

/** What lies flat is anchored at the middle of its lower edge. */
function flatBounds({ width, height }: Size): Omit<Figure, "paint"> {
  const half = (width * tileSize) / 2;
  return { left: half, right: half, up: height * tileSize, down: 0 };
}

/** Trodden earth, which shows a footprint. */
export function yard(footprint: Size, opacity: number): Figure {
  const bounds = flatBounds(footprint);
  const { left: half, up: depth } = bounds;
  return {
    ...bounds,
    paint(pen) {
      pen.roundRect(1.5 - half, 1.5 - depth, 2 * half - 3, depth - 3, 4);
      pen.globalAlpha = opacity;
      fillOutlined(pen, inks.earth, 0.75);
      pen.globalAlpha = 1;
    },
  };
}

/** A site's ground, with a foundation that is laid as materials come. `supplied` is in stages. */
export function plot(footprint: Size, supplied: number): Figure {
  const earth = yard(footprint, 0.85);
  return {
    ...earth,
    up: earth.up + 6,
    paint(pen) {
      earth.paint(pen);
      paintFoundation(pen, earth.left - 5, earth.up - 5, supplied / stages);
    },
  };
}

/** A faint plan of a building, and walls that rise inside scaffolding. Both amounts are in stages. */
export function site(
  building: Figure,
  footprint: Size,
  supplied: number,
  built: number,
): Figure {
  const half = (footprint.width * tileSize) / 2;
  const depth = footprint.height * tileSize;
  return {
    left: half,
    right: half,
    up: Math.max(building.up, depth + 6),
    down: 1,
    paint(pen) {
      const risen = (building.up * built) / stages;
      pen.beginPath();
      pen.rect(-half, -risen, 2 * half, risen);
      paintRisen(pen, building);
      const scaffold = Math.max(risen + 4, (depth * 0.5 * supplied) / stages);
      paintScaffold(pen, half - 4, Math.min(scaffold, building.up - 8));
    },
  };
}

/** A building that is solid inside the pen's path, and faint elsewhere. */
export function paintRisen(pen: Pen, building: Figure): void {
  pen.save();
  pen.clip();
  building.paint(pen);
  pen.restore();
  pen.globalAlpha = 0.2;
  building.paint(pen);
  pen.globalAlpha = 1;
}

/** Stones round the plot, from the back to the front. The rest is a pegged line. */
function paintFoundation(
  pen: Pen,
  half: number,
  back: number,
  share: number,
): void {
  pen.beginPath();
  pen.rect(-half, -back, 2 * half, back - 5);
  pen.setLineDash([3, 2]);
  pen.strokeStyle = inks.paper;
  pen.stroke();
  const length = (4 * half + 2 * (back - 5)) * share;
  const stones = Array.from({ length: Math.ceil(length / 8) }, () => [6, 2]);
  pen.setLineDash([...stones.flat(), 0, 10_000]);
  strokeEdged(pen, inks.stone, 3);
  pen.setLineDash([]);
  pen.beginPath();
  for (const x of [-half, half]) {
    for (const y of [-back, -5]) {
      pen.moveTo(x, y + 1);
      pen.lineTo(x, y - 7);
    }
  }
  pen.lineCap = "round";
  strokeEdged(pen, inks.timber, 1.8, inks.darkTimber);
}

export function paintScaffold(pen: Pen, half: number, height: number): void {
  const storey = 15;
  if (height < 8) {
    return;
  }
  const bays = Math.max(1, Math.round(half / 14));
  const bay = (2 * half) / bays;
  pen.beginPath();
  for (let post = 0; post <= bays; post += 1) {
    pen.moveTo(post * bay - half, -2);
    pen.lineTo(post * bay - half, -height - 5);
  }
  for (let level = storey; level <= height + 2; level += storey) {
    const braced = ((level / storey) % bays) * bay - half;
    pen.moveTo(-half - 2, -level);
    pen.lineTo(half + 2, -level);
    pen.moveTo(braced, storey - level - 2);
    pen.lineTo(braced + bay, -level);
  }
  strokeEdged(pen, inks.timber, 1.6, inks.darkTimber);
}

/** Scorched ground with broken stones and beams. */
export function rubble(footprint: Size): Figure {
  const bounds = flatBounds(footprint);
  const { left: half, up: depth } = bounds;
  return {
    ...bounds,
    paint(pen) {
      pen.roundRect(2 - half, 2 - depth, 2 * half - 4, depth - 4, 12);
      pen.fillStyle = "#4a3a2a80";
      pen.fill();
      const pieces = footprint.width * footprint.height * 6;
      for (let piece = 0; piece < pieces; piece += 1) {
        const chance = (salt: number): number => scatter(piece, pieces, salt);
        const isBeam = piece % 3 === 0;
        pen.save();
        pen.translate(
          (chance(0) * 2 - 1) * (half - 9),
          -9 - chance(1) * (depth - 18),
        );
        pen.rotate(chance(2) * Math.PI);
        pen.beginPath();
        if (isBeam) {
          pen.rect(-7, -1.5, 14, 3);
        } else {
          pen.roundRect(-3, -2.5, 4 + chance(3) * 4, 5, 1.5);
        }
        fillOutlined(pen, isBeam ? inks.darkTimber : inks.stone, 0.75);
        pen.restore();
      }
    },
  };
}
