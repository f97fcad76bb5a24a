import type { Legend } from "./view.ts";

/** Every picture that a settlement may show, once. */
export function spritePaths(legend: Legend): string[] {
  const { terrain, deposits, resources, buildings, units, technologies } =
    legend;
  const paths = [
    ...[...terrain, ...deposits].flatMap(({ sprites }) => sprites),
    ...[...resources, ...buildings, ...units, ...technologies].map(
      ({ sprite }) => sprite,
    ),
    ...buildings.map(({ turnedSprite }) => turnedSprite),
  ];
  return [...new Set(paths.filter((path) => path !== undefined))];
}
