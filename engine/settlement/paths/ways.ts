/*
 * A set of ways out of a cell is one byte. Bits 0 to 3 are the straight directions: east, south,
 * west and north. Bits 4 to 7 are the diagonals, each named for the direction anticlockwise of it.
 */

export function straightWay(direction: number): number {
  return 1 << direction;
}

export function diagonalWay(direction: number): number {
  return 16 << direction;
}

/** How the first cell of a search counts as having been entered. */
export const noDirection = 4;

/**
 * Straight on, and round the end of a wall on either side. Wherever else a path could go from
 * here, one as short gets there without this cell.
 */
function worthTrying(arrival: number, ways: number): number {
  if (arrival === noDirection) return 0xff;
  const right = (arrival + 1) & 3;
  const back = (arrival + 2) & 3;
  const left = (arrival + 3) & 3;
  let worthwhile = straightWay(arrival);
  // A step back to one side is illegal where a wall ends, or where it goes on and bars the turn anyway.
  if (!(ways & diagonalWay(right))) {
    worthwhile |= straightWay(right) | diagonalWay(arrival);
  }
  if (!(ways & diagonalWay(back))) {
    worthwhile |= straightWay(left) | diagonalWay(left);
  }
  return worthwhile;
}

const onward = Uint8Array.from(
  { length: (noDirection + 1) << 8 },
  (_, index) => index & worthTrying(index >> 8, index & 0xff),
);

/** Those of a cell's ways that a shortest path may take after entering it in a direction. */
export function waysOnward(arrival: number, ways: number): number {
  return onward[(arrival << 8) | ways] ?? 0;
}
