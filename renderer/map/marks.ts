import type { MapExit, MapRoom } from "../../engine/game/views.ts";
import type { Atlas } from "./atlas.ts";
import { headingOf } from "./sheet.ts";

/** A hub can have thousands. */
const mostExitsDescribed = 12;

/** A room's exits for a tooltip and for screen readers, such as "north: Kitchen". */
export function describeExits({ exits }: MapRoom, atlas: Atlas): string {
  const lines = exits.slice(0, mostExitsDescribed).map((exit) => {
    const beyond = atlas.room(exit.to);
    if (!beyond) return `${exit.direction}: unexplored`;
    return `${exit.direction}: ${beyond.name}${exit.oneWay ? " (one way)" : ""}`;
  });
  const more = exits.length - lines.length;
  return (more > 0 ? [...lines, `and ${more} more`] : lines).join("\n");
}

export function isStairs({ direction }: MapExit): boolean {
  return direction === "up" || direction === "down";
}

/** `in`, `out` and the author's words, unless they only repeat another exit. Unexplored ones first. */
export function wordExits({ exits }: MapRoom): MapExit[] {
  const isWord = (exit: MapExit): boolean =>
    !isStairs(exit) && !headingOf(exit.direction);
  const shown = new Set(
    exits.filter((exit) => !isWord(exit)).map(({ to }) => to),
  );
  const words = exits.filter(isWord);
  return [
    ...words.filter(({ to }) => to === null),
    ...words.filter(({ to }) => to !== null && !shown.has(to) && shown.add(to)),
  ];
}
