import { createHash } from "node:crypto";
import { lengthsFrom } from "../../../engine/settlement/paths/test-dijkstra.ts";
import type { GridMap } from "../../conformance/moving-ai-files.ts";

const side = 256;
const starts = 8;
const goalsPerStart = 5;

/** Squares of blocked tiles, strewn by a stream of bytes that the name seeds. */
function strewn(name: string, squares: number, size: number): GridMap {
  const outputLength = 2 * (squares + starts * (goalsPerStart + 1));
  const bytes = createHash("shake256", { outputLength }).update(name).digest();
  let read = 0;
  const pick = (count: number): number =>
    bytes.readUInt16LE(2 * read++) % count;

  const open = new Uint8Array(side * side).fill(1);
  for (let square = 0; square < squares; square++) {
    const corner = pick(open.length);
    const across = Math.min(size, side - (corner % side));
    for (let row = corner; row < corner + size * side; row += side) {
      open.fill(0, row, row + across);
    }
  }
  const isOpen = (tile: number): boolean => open[tile] === 1;
  const ground = { width: side, height: side, isOpen };
  const openTiles = [...open.keys()].filter(isOpen);
  const queries = Array.from({ length: starts }).flatMap(() => {
    const from = openTiles[pick(openTiles.length)] ?? 0;
    const lengths = lengthsFrom(ground, from);
    const reached = openTiles.filter((tile) => lengths[tile] !== Infinity);
    return Array.from({ length: goalsPerStart }, () => {
      const to = reached[pick(reached.length)] ?? from;
      return { from, to, length: lengths[to] ?? 0 };
    });
  });
  return { name, ...ground, queries };
}

export function generatedMaps(): GridMap[] {
  return [
    strewn("generated lakes", 40, 24),
    strewn("generated town", 900, 3),
    strewn("generated forest", 10_000, 1),
  ];
}
