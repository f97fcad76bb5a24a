import { hash } from "../rules/hash.ts";
import { stockOf } from "../settlement/economy/stores.ts";
import type { Match } from "../settlement/match.ts";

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

/** Keys go in order, since a state that was loaded has them in another order than one that was played. */
function inOrder(_key: string, value: unknown): unknown {
  const isMapping =
    typeof value === "object" && value !== null && !Array.isArray(value);
  return isMapping
    ? Object.entries(value)
        .filter(([, inner]) => inner !== undefined)
        .sort(([first], [second]) => (first < second ? -1 : 1))
    : value;
}

function countsOf(
  ids: readonly string[],
  counts: readonly number[],
): [string, number][] {
  return ids.map((id, kind) => [id, counts[kind] ?? 0]);
}

/** `state` is everything that the hash covers. */
export function standingOf(match: Match, state: unknown): Standing {
  const { settlement } = match;
  const { kinds, buildings, units } = settlement;
  const text = JSON.stringify(state, inOrder);
  const owned = (ids: readonly string[], counts: readonly number[]): Counts =>
    Object.fromEntries(countsOf(ids, counts).filter(([, count]) => count > 0));
  return {
    tick: settlement.tick,
    hash: [text, `${text.length}${text}`]
      .map((salted) => hash(salted).toString(16).padStart(8, "0"))
      .join(""),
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
