import { Type } from "typebox";
import { none, type Column } from "./columns.ts";

/** A save that cannot be opened. Its message is for the player. */
export class UnfitSave extends Error {}

export const Numbers = Type.Array(
  Type.Integer({ minimum: none, maximum: 2 ** 31 - 1 }),
);

export const Columns = Type.Record(Type.String(), Numbers);
/** Rows that each begin with an id. */
export const Lists = Type.Array(Numbers);

export function listOf(column: Column, length: number): number[] {
  const list: number[] = [];
  for (let id = 0; id < length; id++) {
    list.push(column.get(id));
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

export function runsOf(terrain: Uint8Array): number[] {
  const runs: number[] = [];
  for (let start = 0, end = 0; start < terrain.length; start = end) {
    const value = terrain[start] ?? 0;
    while (end < terrain.length && terrain[end] === value) {
      end++;
    }
    runs.push(value, end - start);
  }
  return runs;
}

export function damaged(): never {
  throw new UnfitSave("The settlement in this save is damaged.");
}
