/** A number from 0 up to 1 that looks random, and is always the same for these three. */
export function scatter(x: number, y: number, salt: number): number {
  let bits =
    Math.imul(x, 0x27d4eb2d) ^
    Math.imul(y, 0x165667b1) ^
    Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 8) / 0x1000000;
}

/** Which of so many looks a tile gets. */
export function variantAt(x: number, y: number, looks = 1): number {
  return Math.floor(scatter(x, y, 0) * looks);
}
