import { Type } from "typebox";
import { none, type Column } from "./columns.ts";

/** A save that cannot be opened. Its message is for the player. */
export class UnfitSave extends Error {}

export const Whole = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 });
export const Numbers = Type.Array(
  Type.Integer({ minimum: none, maximum: 2 ** 31 - 1 }),
);

export const Columns = Type.Record(Type.String(), Numbers);
/** Rows that each begin with an id. */
export const Lists = Type.Array(Numbers);

export function listOf(column: Column, length: number): number[] {
  const list = new Array<number>(length);
  for (let id = 0; id < length; id++) {
    list[id] = column.get(id);
  }
  return list;
}

export function saveColumns(
  columns: Readonly<Record<string, Column>>,
  count: number,
): Record<string, number[]> {
  return Object.fromEntries(
    Object.entries(columns).map(([name, column]) => [
      name,
      listOf(column, count),
    ]),
  );
}

export function saveLists(
  lists: ReadonlyMap<number, readonly number[]>,
): number[][] {
  return Array.from(Int32Array.from(lists.keys()).sort(), (id) =>
    [id].concat(lists.get(id) ?? []),
  );
}

/** Pairs of a value and how many tiles in a row have it. */
export function runsOf(tiles: Uint8Array): number[] {
  const fours = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  const { length } = tiles;
  const runs: number[] = [];
  for (let start = 0, end = 0; start < length; start = end) {
    const value = tiles[start] ?? 0;
    const four = Math.imul(value, 0x01010101);
    while (end + 4 <= length && fours.getInt32(end, true) === four) {
      end += 4;
    }
    while (end < length && tiles[end] === value) {
      end++;
    }
    runs.push(value, end - start);
  }
  return runs;
}

export function damaged(): never {
  throw new UnfitSave("The settlement in this save is damaged.");
}
