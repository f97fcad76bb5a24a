import { limits } from "../rules/limits.ts";
import type { MapPlan, Tile } from "../settlement/maps/plan.ts";
import type { MapSource, SettlementContent } from "../settlement/schema.ts";

/** A map drawn in text, or what is wrong with it. */
export function readTextMap(
  { rows: text = "", legend = {} }: MapSource,
  content: SettlementContent,
): MapPlan | string {
  const rows = text
    .trim()
    .split("\n")
    .map((row) => Array.from(row.trim()));
  const width = rows[0]?.length ?? 0;
  const positionIn = (kinds: readonly { id: string }[], id: string): number =>
    kinds.findIndex((kind) => kind.id === id);
  const meanings = new Map(
    Object.entries(legend).map(([mark, id]) => [
      mark,
      {
        terrain: positionIn(content.terrain, id),
        deposit: positionIn(content.deposits, id),
      },
    ]),
  );
  const ground = [...meanings.values()].find(
    ({ terrain }) => terrain >= 0,
  )?.terrain;
  if (ground === undefined) {
    return 'A map in "rows" needs a "legend" that names at least one terrain.';
  }
  if (width === 0 || width > limits.mapSide || rows.length > limits.mapSide) {
    return `A map has from 1 to ${limits.mapSide} tiles a side.`;
  }
  const terrain: number[] = [];
  const deposits: number[] = [];
  const starts = new Map<number, Tile>();
  for (const [y, row] of rows.entries()) {
    if (row.length !== width) {
      return `Row ${y + 1} of this map has ${row.length} tiles, and the first has ${width}. Write the rows under "rows: |".`;
    }
    for (const [x, mark] of row.entries()) {
      const meaning = meanings.get(mark);
      if (!meaning && !/^[1-8]$/u.test(mark)) {
        return `Row ${y + 1} of this map holds "${mark}", which is not in the legend.`;
      }
      if (!meaning && starts.has(Number(mark))) {
        return `Row ${y + 1} of this map marks start ${mark} a second time.`;
      }
      if (!meaning) {
        starts.set(Number(mark), { x, y });
      }
      terrain.push(meaning && meaning.terrain >= 0 ? meaning.terrain : ground);
      deposits.push(meaning && meaning.terrain < 0 ? meaning.deposit + 1 : 0);
    }
  }
  if (Math.max(0, ...starts.keys()) > starts.size) {
    return "The starts of this map must be numbered from 1, without a gap.";
  }
  const inOrder = [...starts]
    .sort(([first], [second]) => first - second)
    .map(([, tile]) => tile);
  return {
    width,
    height: rows.length,
    terrain,
    deposits,
    starts: inOrder,
    objects: [],
  };
}
