import type {
  KnownBuilding,
  Outlook,
  OwnUnit,
  SeenUnit,
} from "../../settlement/agents/outlook.ts";
import { none } from "../../settlement/columns.ts";
import type { Goods } from "../../settlement/kinds.ts";
import type { Tile } from "../../settlement/maps/plan.ts";
import type { Settlement } from "../../settlement/settlement.ts";
import {
  buildingStatus,
  surveySites,
  unitStatus,
} from "../../settlement/status.ts";

/** What a player reads in the panel of one of their own buildings. */
interface Workings {
  readonly status: string;
  readonly isStalled: boolean;
  readonly staff: number;
  readonly queue: readonly string[];
  readonly research: string | null;
  readonly rally: Tile | null;
}

function workingsOf(
  settlement: Settlement,
  building: number,
  sites: ReadonlyMap<number, Goods>,
): Workings {
  const { buildings, kinds, knowledge, land } = settlement;
  const { code, stalled = false } = buildingStatus(settlement, building, sites);
  const study = knowledge.studies.get(building);
  const rally = buildings.columns.rally.get(building);
  return {
    status: code,
    isStalled: stalled,
    staff: buildings.staff.get(building),
    queue: (buildings.queues.get(building) ?? []).map(
      (kind) => kinds.units.at(kind).written.id,
    ),
    research: study ? kinds.technologies.at(study.technology).written.id : null,
    rally: rally === none ? null : { x: land.xOf(rally), y: land.yOf(rally) },
  };
}

/** Those that the outlook's seat knows of, and of its own, their workings. */
export function buildingsFor(
  settlement: Settlement,
  outlook: Outlook,
): (KnownBuilding & Partial<Workings>)[] {
  const { seat } = outlook;
  const sites = surveySites(settlement, seat);
  const team = outlook
    .alliedBuildings(settlement.teamOf(seat))
    .map((building) =>
      building.seat === seat
        ? { ...building, ...workingsOf(settlement, building.id, sites) }
        : building,
    );
  return [...team, ...outlook.enemyBuildings()];
}

/** The outlook's seat's own with what they are doing, then those of others that it sees. */
export function unitsFor(
  settlement: Settlement,
  outlook: Outlook,
): (SeenUnit | (OwnUnit & { status: string }))[] {
  const workers = new Map(
    outlook.workers().map(({ id, isIdle }) => [id, isIdle]),
  );
  const own = outlook.units().map((unit) => ({
    ...unit,
    isIdle: workers.get(unit.id) ?? unit.isIdle,
    status: unitStatus(settlement, unit.id).code,
  }));
  return [...own, ...outlook.alliedUnits(), ...outlook.enemyUnits()];
}
