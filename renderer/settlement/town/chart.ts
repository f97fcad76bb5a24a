import type { Size } from "../../../engine/settlement/geometry.ts";
import {
  fogStates,
  terrainFields,
} from "../../../engine/settlement/records.ts";

/** A copy of the terrain with newly explored tiles. Each runs on a tile into the unknown, so that no shore is drawn along the fog. */
export function charted(
  terrain: Uint8Array,
  records: Int32Array,
  fog: Uint8Array,
  { width }: Size,
): Uint8Array {
  const chart = terrain.slice();
  for (let at = 0; at < records.length; at += terrainFields.length) {
    const tile = records[at + terrainFields.tile] ?? 0;
    const kind = records[at + terrainFields.kind] ?? 0;
    for (let row = tile - width; row <= tile + width; row += width) {
      for (let near = row - 1; near <= row + 1; near += 1) {
        if (near === tile || fog[near] === fogStates.unexplored) {
          chart[near] = kind;
        }
      }
    }
  }
  return chart;
}
