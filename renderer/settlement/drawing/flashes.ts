import { toScreen, type Point } from "../../../engine/settlement/geometry.ts";
import { stamp } from "./atlas.ts";
import { inks, strokeEdged, type Pen } from "./pen.ts";
import { foremost, type Frame } from "./things.ts";

/** The share of its flight that a shot is long. */
const shaft = 0.14;

/** Lists the sparks, and tells whether there are any. */
export function listBlows(
  { town, lens, looks, list }: Frame,
  now: number,
): boolean {
  return town.fray.forEach("blow", now, (blow) => {
    const { x, y } = toScreen(lens, blow.x, blow.y);
    list.add(looks.spark, x, y - Math.round(lens.scale * 0.15), foremost);
  });
}

/** Draws deaths and shots, and tells whether there are any. */
export function paintFlashes(pen: Pen, frame: Frame, now: number): boolean {
  const { lens, looks, beat } = frame;
  const { fray } = frame.town;
  const { scale } = lens;

  const deaths = fray.forEach("death", now, (death, age) => {
    const { x, y } = toScreen(lens, death.x, death.y);
    // It starts above the heads of the living, or it would pass for a face.
    const rise = Math.round(scale * (0.8 + (beat === null ? 0 : age * 0.6)));
    pen.globalAlpha = Math.min(1, 2 * (1 - age));
    stamp(pen, looks.skull, x, y - rise);
  });
  pen.globalAlpha = 1;

  pen.beginPath();
  const shots = fray.forEach("shot", now, (shot, age) => {
    const from = toScreen(lens, shot.x, shot.y);
    const to = toScreen(lens, shot.to.x, shot.to.y);
    const along = (share: number): Point => ({
      x: from.x + (to.x - from.x) * share,
      y:
        from.y +
        (to.y - from.y) * share -
        scale * (0.2 + 2 * share * (1 - share)),
    });
    const start = (beat === null ? 0.5 : age) * (1 - shaft);
    const [tail, head] = [along(start), along(start + shaft)];
    pen.moveTo(tail.x, tail.y);
    pen.lineTo(head.x, head.y);
  });
  strokeEdged(pen, inks.paper, Math.max(1, scale / 22));
  return deaths || shots;
}
