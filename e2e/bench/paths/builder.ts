import type { Navigation } from "../../../engine/settlement/paths/navigation.ts";
import type { GridMap } from "../../conformance/moving-ai-files.ts";
import { type Finder, timed } from "./finders.ts";

/** The 3 × 3 tiles around one. */
function around(tile: number, width: number): number[] {
  return [tile - width, tile, tile + width].flatMap((row) => [
    row - 1,
    row,
    row + 1,
  ]);
}

/** The tiles of a path, and those whose corners it may not cut. */
function wayOf(
  from: number,
  corners: readonly number[],
  width: number,
): Set<number> {
  const tiles = [from];
  let at = from;
  for (const corner of corners.toReversed()) {
    const across = Math.sign((corner % width) - (at % width));
    const down =
      Math.sign(Math.floor(corner / width) - Math.floor(at / width)) * width;
    for (; at !== corner; at += across + down) {
      tiles.push(at + across, at + down, at + across + down);
    }
  }
  return new Set(tiles);
}

/**
 * Ours, with a building of 3 × 3 tiles placed before one query and removed before the next. It
 * stands on the middle corner of that next path, often a doorway, and leaves the first its length.
 */
export function builder(navigation: Navigation, map: GridMap): Finder {
  const { width, queries } = map;
  const paths = queries.map(
    ({ from, to }) => navigation.findPath(from, to) ?? [],
  );
  const sites = queries.map(({ from }, index) => {
    const way = wayOf(from, paths[index] ?? [], width);
    const next = paths[index + 1] ?? [];
    const middle = next[next.length >> 1];
    return index % 2 === 1 || middle === undefined
      ? []
      : around(middle, width).filter(
          (tile) => map.isOpen(tile) && !way.has(tile),
        );
  });
  let asked = 0;
  return {
    name: "Questhold, between buildings",
    find(from, to) {
      const index = asked++ % queries.length;
      const [gone, site] = [sites[index - 1] ?? [], sites[index] ?? []];
      const [corners, microseconds] = timed(() => {
        for (const tile of gone) navigation.setBlocked(tile, false);
        for (const tile of site) navigation.setBlocked(tile, true);
        return navigation.findPath(from, to);
      });
      const isOpen = (tile: number): boolean =>
        map.isOpen(tile) && !site.includes(tile);
      return { corners, microseconds, ground: { ...map, isOpen } };
    },
  };
}
