import { Type, type Static } from "typebox";
import { Compile, type Validator } from "typebox/schema";
import { hash } from "../rules/hash.ts";
import { limits } from "../rules/limits.ts";
import { saveCombat, SavedCombat } from "./combat/saved.ts";
import type { KindList, Kinds } from "./kinds.ts";
import type { Land } from "./land.ts";
import { SavedKnowledge, saveKnowledge } from "./research/saved.ts";
import {
  Columns,
  damaged,
  listOf,
  Lists,
  Numbers,
  runsOf,
  saveColumns,
  saveLists,
} from "./save-parts.ts";
import type { Settlement } from "./settlement.ts";
import { saveCommerce, SavedCommerce } from "./trade/saved.ts";

const Names = Type.Array(Type.String());
const Side = Type.Integer({ minimum: 1, maximum: limits.mapSide });

const SavedSettlement = Type.Object({
  scenario: Type.String(),
  /** Of the content that it was played with. If that has changed, every unit thinks again. */
  fingerprint: Type.Integer(),
  /** What the kinds in the arrays below stand for. */
  names: Type.Object({
    terrain: Names,
    resources: Names,
    deposits: Names,
    buildings: Names,
    units: Names,
  }),
  tick: Type.Integer({ minimum: 0, maximum: 2 ** 30 }),
  width: Side,
  height: Side,
  /** Pairs of a kind and how many tiles in a row have it. */
  terrain: Numbers,
  /** Triples of a tile, a kind and an amount. */
  deposits: Numbers,
  fates: Type.Array(Type.Integer(), { minItems: 1, maxItems: limits.seats }),
  made: Numbers,
  spent: Numbers,
  buildings: Columns,
  stock: Lists,
  queues: Lists,
  units: Columns,
  paths: Lists,
  errands: Lists,
  pathQueue: Numbers,
  /** Without it every seat is on its own, and has seen only what it sees. */
  combat: Type.Optional(SavedCombat),
  knowledge: Type.Optional(SavedKnowledge),
  commerce: Type.Optional(SavedCommerce),
});
export type SavedSettlement = Static<typeof SavedSettlement>;

const fingerprints = new WeakMap<Kinds, number>();

export function fingerprintOf(kinds: Kinds): number {
  const { terrain, resources, deposits, buildings, units, behaviours } =
    kinds.content;
  const fingerprint =
    fingerprints.get(kinds) ??
    hash(
      JSON.stringify([
        terrain,
        resources,
        deposits,
        buildings,
        units,
        behaviours,
      ]),
    );
  fingerprints.set(kinds, fingerprint);
  return fingerprint;
}

function saveDeposits(land: Land): number[] {
  const tiles = land.depositTiles();
  const records = new Array<number>(3 * tiles.length);
  tiles.forEach((tile, index) => {
    records[3 * index] = tile;
    records[3 * index + 1] = land.depositAt(tile);
    records[3 * index + 2] = land.depositAmounts.get(tile);
  });
  return records;
}

export function saveSettlement(
  settlement: Settlement,
  scenario: string,
): SavedSettlement {
  const { kinds, land, buildings, units, tick } = settlement;
  const resources = kinds.resources.ids.length;
  const ids = <Kind>(list: KindList<Kind>): string[] => [...list.ids];
  return {
    scenario,
    fingerprint: fingerprintOf(kinds),
    names: {
      terrain: ids(kinds.terrain),
      resources: ids(kinds.resources),
      deposits: ids(kinds.deposits),
      buildings: ids(kinds.buildings),
      units: ids(kinds.units),
    },
    tick,
    width: land.width,
    height: land.height,
    terrain: runsOf(land.terrain),
    deposits: saveDeposits(land),
    fates: listOf(settlement.fates, settlement.seats),
    made: listOf(settlement.made, resources),
    spent: listOf(settlement.spent, resources),
    buildings: saveColumns(buildings.columns, buildings.count),
    stock: Array.from({ length: buildings.count }, (_, id) => [
      id,
      ...buildings.stock.row(id),
    ]).filter(([, ...row]) => row.some(Boolean)),
    queues: saveLists(buildings.queues),
    units: saveColumns(units.columns, units.count),
    paths: saveLists(units.paths),
    errands: saveLists(units.errands),
    pathQueue: units.pathQueue.filter((unit) => units.exists(unit)),
    combat: saveCombat(settlement),
    knowledge: saveKnowledge(settlement),
    commerce: saveCommerce(settlement),
  };
}

/** Compiled on first use, to keep it out of every start-up. */
let validator: Validator<typeof SavedSettlement> | undefined;

/** Throws `UnfitSave` unless it has the right shape. */
export function checkSave(saved: unknown): SavedSettlement {
  validator ??= Compile(SavedSettlement);
  return validator.Check(saved) ? saved : damaged();
}
