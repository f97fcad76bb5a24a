import { stockOf } from "../../settlement/economy/stores.ts";
import type { Contest } from "./contest.ts";

type Counts = Record<string, number>;

/** Where a settlement stands, as `simulate --json` prints it. */
export interface Standing {
  readonly tick: number;
  readonly hash: string;
  readonly winner: number | null;
  readonly players: readonly {
    stock: Counts;
    buildings: Counts;
    units: Counts;
  }[];
}

function countsOf(
  ids: readonly string[],
  counts: readonly number[],
): [string, number][] {
  return ids.map((id, kind) => [id, counts[kind] ?? 0]);
}

export function standingOf(contest: Contest): Standing {
  const { settlement, match } = contest;
  const { kinds, buildings, units } = settlement;
  const owned = (ids: readonly string[], counts: readonly number[]): Counts =>
    Object.fromEntries(countsOf(ids, counts).filter(([, count]) => count > 0));
  return {
    tick: settlement.tick,
    hash: contest.hash(),
    winner: match.winner(),
    players: Array.from({ length: settlement.seats }, (_, seat) => ({
      stock: Object.fromEntries(
        countsOf(kinds.resources.ids, stockOf(settlement, seat)),
      ),
      buildings: owned(
        kinds.buildings.ids,
        kinds.buildings.ids.map((_id, kind) => buildings.countOf(seat, kind)),
      ),
      units: owned(kinds.units.ids, units.census.row(seat)),
    })),
  };
}
