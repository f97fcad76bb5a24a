import type { Dice } from "./dice.ts";
import type { Draft } from "./draft.ts";
import type { Tile } from "./plan.ts";
import { cluster, disc, indexAt, squaredDistance } from "./shapes.ts";

const room = disc(2);
const triesPerSeat = 150;
/** After this many rounds that found no room, the land counts as full. */
const mostMisses = 4;

/** The first place by chance where every tile of a shape fits. */
function findPlace(
  draft: Draft,
  shape: readonly Tile[],
  tries: number,
  fits: (tile: Tile) => boolean,
  dice: Dice,
): Tile[] | undefined {
  for (let left = tries; left > 0; left--) {
    const middle = { x: dice(draft.size.width), y: dice(draft.size.height) };
    if (fits(middle)) {
      const tiles = shape.map(({ x, y }) => ({
        x: middle.x + x,
        y: middle.y + y,
      }));
      if (tiles.every(fits)) {
        return tiles;
      }
    }
  }
  return undefined;
}

/**
 * Deals about `count` deposits to the seats, in small clusters on the land that
 * is nearest to each. A seat gets one only if all do.
 */
export function scatterOutcrops(
  draft: Draft,
  deposit: number,
  count: number,
  starts: readonly Tile[],
  dice: Dice,
): void {
  const fitsNear =
    (start: Tile) =>
    (tile: Tile): boolean =>
      starts.every(
        (other) =>
          other === start ||
          squaredDistance(tile, other) > squaredDistance(tile, start),
      ) && draft.hasRoomFor(deposit, tile);
  const set = (tiles: readonly Tile[], value: number): void => {
    for (const { x, y } of tiles) {
      draft.deposits[indexAt(draft.size, x, y)] = value;
    }
  };
  let left = Math.round(count / starts.length);
  for (let misses = 0; left > 1 && misses < mostMisses;) {
    const amount = Math.min(left, 4 + dice(6));
    const dealt = starts.flatMap((start) => {
      const shape = cluster(room, { x: 0, y: 0 }, amount, dice);
      const tries = triesPerSeat * starts.length;
      const tiles = findPlace(draft, shape, tries, fitsNear(start), dice) ?? [];
      set(tiles, deposit);
      return tiles;
    });
    if (dealt.length === amount * starts.length) {
      left -= amount;
    } else {
      set(dealt, 0);
      misses++;
    }
  }
}
