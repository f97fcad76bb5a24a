import { toScreen } from "../../../engine/settlement/geometry.ts";
import { inks, strokeEdged, type Pen } from "./pen.ts";
import { foremost, type Frame } from "./things.ts";

/** The share of its flight that a shot is long. */
const shaft = 0.14;
const from = { x: 0, y: 0 };
const to = { x: 0, y: 0 };

/** Lists the sparks and the skulls, and tells whether there are any. */
export function listFlashes(
  { town, lens, looks, list, beat }: Frame,
  now: number,
): boolean {
  const blows = town.fray.forEach("blow", now, (blow) => {
    const { x, y } = toScreen(lens, blow.x, blow.y, from);
    list.add(looks.spark, x, y - Math.round(lens.scale * 0.15), foremost);
  });
  const deaths = town.fray.forEach("death", now, (death, age) => {
    const { x, y } = toScreen(lens, death.x, death.y, from);
    // It starts above the heads of the living, or it would pass for a face.
    const rise = lens.scale * (0.8 + (beat === null ? 0 : age * 0.6));
    const skull = looks.skull(Math.min(1, 2 * (1 - age)));
    list.add(skull, x, y - Math.round(rise), foremost);
  });
  return blows || deaths;
}

/** Tells whether there are any. */
export function paintShots(
  pen: Pen,
  { town, lens, beat }: Frame,
  now: number,
): boolean {
  const xAt = (share: number): number => from.x + (to.x - from.x) * share;
  const yAt = (share: number): number =>
    from.y +
    (to.y - from.y) * share -
    lens.scale * (0.2 + 2 * share * (1 - share));
  pen.beginPath();
  const shots = town.fray.forEach("shot", now, (shot, age) => {
    toScreen(lens, shot.x, shot.y, from);
    toScreen(lens, shot.to.x, shot.to.y, to);
    const tail = (beat === null ? 0.5 : age) * (1 - shaft);
    pen.moveTo(xAt(tail), yAt(tail));
    pen.lineTo(xAt(tail + shaft), yAt(tail + shaft));
  });
  strokeEdged(pen, inks.paper, Math.max(1, lens.scale / 22));
  return shots;
}
