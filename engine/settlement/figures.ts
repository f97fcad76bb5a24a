import { stockOf } from "./economy/stores.ts";
import type { Settlement } from "./settlement.ts";

/** Counts a seat's things of one kind. */
type Counter = (settlement: Settlement, seat: number, kind: number) => number;

interface Sort {
  readonly list: "resources" | "buildings" | "units" | "technologies";
  readonly count: Counter;
}

const buildings: Counter = (settlement, seat, kind) =>
  settlement.buildings.countOf(seat, kind);

const units: Counter = (settlement, seat, kind) =>
  settlement.units.census.get(seat, kind);

const damaged: Counter = ({ buildings }, seat, kind) =>
  buildings
    .estateOf(seat)
    .standing.filter(
      (id) =>
        buildings.columns.kind.get(id) === kind && buildings.isDamaged(id),
    ).length;

function ofEnemies(count: Counter): Counter {
  return (settlement, seat, kind) =>
    settlement.teams.reduce(
      (total, _team, other) =>
        settlement.areAllies(seat, other)
          ? total
          : total + count(settlement, other, kind),
      0,
    );
}

const sorts = {
  stock: {
    list: "resources",
    count: (settlement, seat, kind) => stockOf(settlement, seat)[kind] ?? 0,
  },
  buildings: { list: "buildings", count: buildings },
  damaged: { list: "buildings", count: damaged },
  units: { list: "units", count: units },
  enemyBuildings: { list: "buildings", count: ofEnemies(buildings) },
  enemyUnits: { list: "units", count: ofEnemies(units) },
  known: {
    list: "technologies",
    count: ({ knowledge }, seat, kind) => Number(knowledge.has(seat, kind)),
  },
} satisfies Record<string, Sort>;

export type FigureSort = keyof typeof sorts;

/** What a condition can ask of a seat. With "" for an id, it is the total of that sort. */
export function figureOf(
  settlement: Settlement,
  seat: number,
  sort: FigureSort,
  id: string,
): number {
  const { list, count }: Sort = sorts[sort];
  const kinds = settlement.kinds[list];
  return id === ""
    ? kinds.ids.reduce(
        (total, _id, kind) => total + count(settlement, seat, kind),
        0,
      )
    : count(settlement, seat, kinds.positionOf(id));
}
