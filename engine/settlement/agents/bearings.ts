import type { Tile } from "../maps/plan.ts";

/** In steps, were nothing in the way. */
export function distance(from: Tile, to: Tile): number {
  const across = Math.abs(from.x - to.x);
  const down = Math.abs(from.y - to.y);
  return Math.max(across, down) + (Math.min(across, down) >> 1);
}

/** The lowest score first. Ties keep their order. */
export function ranked<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((first, second) => first.score - second.score)
    .map(({ item }) => item);
}

/** The first so many of those, without putting the rest in order. */
export function foremost<Item>(
  count: number,
  items: readonly Item[],
  score: (item: Item) => number,
): Item[] {
  const scores = items.map((item) => score(item));
  const worst = Float64Array.from(scores).sort()[count - 1] ?? Infinity;
  const scoreAt = (index: number): number => scores[index] ?? Infinity;
  const hopefuls = [...items.keys()].filter((index) => scoreAt(index) <= worst);
  return ranked(hopefuls, scoreAt)
    .slice(0, count)
    .flatMap((index) => items.slice(index, index + 1));
}

export function nearestFirst<Place extends Tile>(
  places: readonly Place[],
  to: Tile,
): Place[] {
  return ranked(places, (place) => distance(place, to));
}

export function isNearAny(
  tile: Tile,
  places: readonly Tile[],
  range: number,
): boolean {
  return places.some((place) => distance(place, tile) <= range);
}
