import type { GameIO } from "../../engine/game/views.ts";

const ignore = (): void => undefined;

/** A front end that shows nothing. */
export const silence: GameIO = {
  print: ignore,
  setHud: ignore,
  setMap: ignore,
  setQuests: ignore,
  showMap: ignore,
  showQuests: ignore,
};

/** With a share of 0.5, the median. */
export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((first, second) => first - second)[
      Math.floor(values.length * share)
    ] ?? NaN
  );
}
