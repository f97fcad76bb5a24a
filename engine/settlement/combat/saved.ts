import { Type, type Static } from "typebox";
import { none, type Meaning } from "../columns.ts";
import { fogStates } from "../records.ts";
import {
  Columns,
  damaged,
  listOf,
  Lists,
  Numbers,
  runsOf,
  saveColumns,
  saveLists,
} from "../save-parts.ts";
import type { Settlement } from "../settlement.ts";
import { lookEverywhere } from "../sight/looking.ts";

export const SavedCombat = Type.Object({
  teams: Numbers,
  units: Columns,
  buildings: Columns,
  kills: Numbers,
  /** Each a seat, a tick, a tile, and 1 for a building. */
  alarms: Lists,
  history: Lists,
  /** For each team. */
  sight: Type.Array(
    Type.Object({
      /** Pairs of one of `fogStates` and how many tiles in a row have it. */
      fog: Numbers,
      deposits: Lists,
      sightings: Lists,
    }),
  ),
});
export type SavedCombat = Static<typeof SavedCombat>;

/** Checks a saved number, and puts it in the terms of today's pack. */
type Reader = (meaning: Meaning, value: number) => number;

export function saveCombat(settlement: Settlement): SavedCombat {
  const { combat, units, buildings, sight, teams, history } = settlement;
  return {
    teams: [...teams],
    units: saveColumns(combat.units, units.count),
    buildings: saveColumns(combat.buildings, buildings.count),
    kills: listOf(combat.kills, teams.length),
    alarms: combat.alarms.map(({ seat, tick, tile, isBuilding }) => [
      seat,
      tick,
      tile,
      Number(isBuilding),
    ]),
    history: [...history],
    sight: [...sight.teams.values()].map(({ fog, sightings }) => ({
      fog: runsOf(fog.states),
      deposits: saveLists(fog.staleDeposits),
      sightings: saveLists(
        new Map(
          [...sightings].map(([building, seen]) => [
            building,
            [seen.kind, seen.phase, seen.health, seen.supplied, seen.built],
          ]),
        ),
      ),
    })),
  };
}

function restoreSight(
  settlement: Settlement,
  saved: SavedCombat["sight"],
  read: Reader,
): void {
  const known = [...settlement.sight.teams.values()];
  for (const [position, { fog, sightings }] of known.entries()) {
    const team = saved[position] ?? damaged();
    for (let at = 0, filled = 0; at < team.fog.length; at += 2) {
      fog.states.fill(
        team.fog[at] === fogStates.unexplored
          ? fogStates.unexplored
          : fogStates.remembered,
        filled,
        (filled += read("count", team.fog[at + 1] ?? none)),
      );
    }
    for (const [tile = none, written = none, amount = none] of team.deposits) {
      const kind = read("depositKind", written);
      if (kind !== none && read("tile", tile) !== none) {
        fog.staleDeposits.set(tile, [kind, read("count", amount)]);
      }
    }
    for (const [building = none, written = none, ...rest] of team.sightings) {
      const kind = read("buildingKind", written);
      const [phase = 0, health = 0, supplied = 0, built = 0] = rest;
      if (kind !== none && read("building", building) !== none) {
        sightings.set(building, { kind, phase, health, supplied, built });
      }
    }
  }
}

/** Call once the units and buildings are back. */
export function restoreCombat(
  settlement: Settlement,
  saved: SavedCombat | undefined,
  read: Reader,
): void {
  const { combat, history } = settlement;
  if (saved) {
    for (const sort of ["units", "buildings"] as const) {
      for (const [name, column] of Object.entries(combat[sort])) {
        (saved[sort][name] ?? damaged()).forEach((value, id) =>
          column.set(id, read(column.meaning, value)),
        );
      }
    }
    saved.kills.forEach((kills, seat) => combat.kills.set(seat, kills));
    combat.alarms = saved.alarms.map(
      ([seat = none, tick = 0, tile = none, isBuilding]) => ({
        seat: read("seat", seat),
        tick,
        tile: read("tile", tile),
        isBuilding: isBuilding === 1,
      }),
    );
    saved.history.forEach((sample) => history.push(sample));
    restoreSight(settlement, saved.sight, read);
  }
  lookEverywhere(settlement);
}
