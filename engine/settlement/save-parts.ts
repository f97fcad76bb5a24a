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
  return Array.from({ length }, (_, id) => column.get(id));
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
  return [...lists]
    .sort(([first], [second]) => first - second)
    .map(([id, list]) => [id, ...list]);
}

export function runsOf(terrain: Uint8Array): number[] {
  const runs: number[] = [];
  for (let start = 0, end = 0; start < terrain.length; start = end) {
    while (terrain[end] === terrain[start]) {
      end++;
    }
    runs.push(terrain[start] ?? 0, end - start);
  }
  return runs;
}

export function damaged(): never {
  throw new UnfitSave("The settlement in this save is damaged.");
}
