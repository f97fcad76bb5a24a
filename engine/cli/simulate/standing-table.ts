import stringWidth from "string-width";
import type { Standing } from "../../game/contest/standing.ts";
import { inertLine } from "../inert.ts";

const groups = [
  ["Stock", "stock"],
  ["Buildings", "buildings"],
  ["Units", "units"],
] as const;

function rowsOf({ players }: Standing): string[][] {
  const head = ["", ...players.map((_player, seat) => `Seat ${seat}`)];
  const body = groups.flatMap(([title, group]) => {
    const counts = players.map(
      (player) => new Map(Object.entries(player[group])),
    );
    const ids = new Set(counts.flatMap((count) => [...count.keys()]));
    const rows = [...ids].map((id) => [
      `  ${inertLine(id)}`,
      ...counts.map((count) => String(count.get(id) ?? 0)),
    ]);
    return [[title], ...rows];
  });
  return [head, ...body];
}

/** A column for each seat, and a row for each kind of thing that any of them has. */
export function standingTable(
  standing: Standing,
  ending: string | null,
): string {
  const { tick, hash, winner } = standing;
  const rows = rowsOf(standing);
  const widths: number[] = [];
  for (const [column, cell] of rows.flatMap((row) => [...row.entries()])) {
    widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const lines = rows.map((row) =>
    row
      .map((cell, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
        return column === 0 ? cell + gap : gap + cell;
      })
      .join("  ")
      .trimEnd(),
  );
  const outcomes = [
    ...(winner === null ? [] : [`seat ${winner} has won`]),
    ...(ending === null ? [] : [`ended in “${ending}”`]),
  ];
  const outcome = outcomes.join(", ") || "no winner";
  return [`Tick ${tick}, hash ${hash}, ${outcome}`, "", ...lines].join("\n");
}
