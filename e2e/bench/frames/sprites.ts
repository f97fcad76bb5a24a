import {
  contains,
  toScreen,
  type Lens,
  type Point,
} from "../../../engine/settlement/geometry.ts";
import type { TownState } from "../../fixture/town-views.ts";

/** Where a sprite goes on the screen, and its size. */
export type Copy = [x: number, y: number, width: number, height: number];

/** `width` and `height` are in tiles. */
export function copiesOf(
  places: readonly Point[],
  lens: Lens,
  width = 1,
  height = 1,
): Copy[] {
  const [wide, high] = [
    Math.ceil(width * lens.scale),
    Math.ceil(height * lens.scale),
  ];
  return places
    .map(({ x, y }) => toScreen(lens, x, y))
    .filter((at) => contains({ ...lens, x: 0, y: 0 }, at))
    .map(({ x, y }) => [x - (wide >> 1), y - (high >> 1), wide, high]);
}

/** The deposits, units and health bars in view. Ours are no smaller, and come with land, fog, buildings and shots. */
export function spritesOf({ deposits, units }: TownState, lens: Lens): Copy[] {
  const wounded = units.filter(({ health }) => health < 100);
  return [
    ...copiesOf([...deposits, ...units], lens),
    ...copiesOf(wounded, lens, 22 / 32, 5 / 32),
  ];
}
