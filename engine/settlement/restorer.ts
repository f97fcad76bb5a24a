import { phases } from "./buildings.ts";
import { none, type Column, type Meaning } from "./columns.ts";
import { restoreCombat } from "./combat/saved.ts";
import { openIfGate } from "./economy/construction.ts";
import type { Kinds } from "./kinds.ts";
import { Land } from "./land.ts";
import { dismiss, enrol, interrupt, makeWay } from "./people.ts";
import { isClear } from "./placement.ts";
import { restoreKnowledge } from "./research/saved.ts";
import { damaged } from "./save-parts.ts";
import { fingerprintOf, type SavedSettlement } from "./save.ts";
import { Settlement } from "./settlement.ts";
import { restoreCommerce } from "./trade/saved.ts";
import { errands, isAttack } from "./units.ts";

function below(limit: number, value: number): number {
  return value >= 0 && value < limit ? value : damaged();
}

/** Rebuilds a settlement from a save, in the terms of today's pack. It runs no game rules. */
export class Restorer {
  /** The kinds that were in use and that the pack no longer has. */
  readonly lost = new Set<string>();

  constructor(
    private readonly kinds: Kinds,
    private readonly saved: SavedSettlement,
  ) {}

  restore(): Settlement {
    const { kinds, saved } = this;
    const teams = saved.fates.map((_, seat) =>
      this.value("seat", saved.combat?.teams[seat] ?? seat),
    );
    const settlement = new Settlement(kinds, this.land(), teams);
    settlement.tick = saved.tick;
    saved.fates.forEach((fate, seat) => settlement.fates.set(seat, fate));
    for (const ledger of ["made", "spent"] as const) {
      saved[ledger].forEach((amount, resource) =>
        settlement[ledger].add(
          kinds.resources.positionOf(saved.names.resources[resource] ?? ""),
          amount,
        ),
      );
    }
    this.restoreBuildings(settlement);
    if (saved.knowledge) {
      restoreKnowledge(settlement, saved.knowledge, this.lost);
    }
    if (saved.commerce) {
      restoreCommerce(settlement, saved.commerce);
    }
    this.restoreUnits(settlement);
    restoreCombat(settlement, saved.combat, (meaning, value) =>
      this.value(meaning, value),
    );
    this.settleIn(settlement);
    return settlement;
  }

  private kind(sort: keyof SavedSettlement["names"], position: number): number {
    const id = this.saved.names[sort][position] ?? damaged();
    const kind = this.kinds[sort].positionOf(id);
    if (kind === none) {
      this.lost.add(id);
    }
    return kind;
  }

  private value(meaning: Meaning, value: number): number {
    const { width, height, fates, buildings } = this.saved;
    if (value === none && meaning !== "count" && meaning !== "seat") {
      return none;
    }
    switch (meaning) {
      case "count":
        return below(Infinity, value);
      case "seat":
        return below(fates.length, value);
      case "tile":
        return below(width * height, value);
      case "building":
        return below(buildings.kind?.length ?? 0, value);
      case "unit":
        return below(this.saved.units.kind?.length ?? 0, value);
      case "depositKind":
        return this.kind("deposits", value);
      case "resource":
        return this.kind("resources", value);
      case "unitKind":
        return this.kind("units", value);
      case "buildingKind":
        return this.kind("buildings", value);
    }
  }

  private tile(value: number): number {
    return value === none ? damaged() : this.value("tile", value);
  }

  private aim(errand: number | undefined, value: number): number {
    if (isAttack(errand)) {
      return this.value(
        errand === errands.attackUnit ? "unit" : "building",
        value,
      );
    }
    return this.tile(value);
  }

  private land(): Land {
    const { width, height, terrain: runs, deposits: records } = this.saved;
    const terrain = new Uint8Array(width * height);
    let filled = 0;
    for (let at = 0; at < runs.length; at += 2) {
      const length = this.value("count", runs[at + 1] ?? none);
      terrain.fill(
        Math.max(0, this.kind("terrain", runs[at] ?? none)),
        filled,
        (filled += length),
      );
    }
    const deposits: [number, number, number][] = [];
    for (let at = 0; at < records.length; at += 3) {
      const [tile = none, kind = none, amount = none] = records.slice(
        at,
        at + 3,
      );
      deposits.push([
        this.tile(tile),
        this.kind("deposits", kind),
        this.value("count", amount),
      ]);
    }
    return filled === terrain.length
      ? new Land(
          this.kinds,
          width,
          height,
          terrain,
          deposits.filter(([, kind]) => kind !== none),
        )
      : damaged();
  }

  /** Returns how many rows there are. */
  private fill(
    columns: Readonly<Record<string, Column>>,
    saved: SavedSettlement["units"],
  ): number {
    const count = saved.kind?.length ?? damaged();
    for (const [name, column] of Object.entries(columns)) {
      const values = saved[name]?.length === count ? saved[name] : damaged();
      values.forEach((value, id) =>
        column.set(id, this.value(column.meaning, value)),
      );
    }
    return count;
  }

  private restoreBuildings(settlement: Settlement): void {
    const { buildings, land } = settlement;
    buildings.count = this.fill(buildings.columns, this.saved.buildings);
    for (const [id = none, ...row] of this.saved.stock) {
      row.forEach((amount, resource) => {
        buildings.stock.add(
          this.value("building", id),
          amount === 0 ? none : this.kind("resources", resource),
          this.value("count", amount),
        );
      });
    }
    for (let id = 0; id < buildings.count; id++) {
      if (buildings.exists(id) && !buildings.is(id, "rubble")) {
        const area = buildings.areaOf(id);

        // One that the author has made too large for its plot falls down, and keeps its goods.
        if (isClear(settlement, area)) {
          land.cover(area, id);
          if (buildings.is(id, "standing")) {
            openIfGate(settlement, id);
          }
        } else {
          buildings.columns.phase.set(id, phases.rubble);
        }
      }
    }
    for (const [id = none, ...queue] of this.saved.queues) {
      const kinds = queue
        .map((kind) => this.kind("units", kind))
        .filter((kind) => kind !== none);
      if (kinds.length > 0 && buildings.is(id, "standing")) {
        buildings.queues.set(id, kinds);
      }
    }
  }

  private restoreUnits(settlement: Settlement): void {
    const { saved } = this;
    const { units } = settlement;
    units.count = this.fill(units.columns, saved.units);
    for (const [id = none, ...path] of saved.paths) {
      units.paths.set(
        id,
        path.map((tile) => this.tile(tile)),
      );
    }
    for (const [id = none, ...list] of saved.errands) {
      units.errands.set(
        id,
        list.length > 0 && list.length % 2 === 0
          ? list.map((value, at) =>
              at % 2 === 0 ? value : this.aim(list[at - 1], value),
            )
          : damaged(),
      );
    }
    for (const unit of saved.pathQueue) {
      if (units.exists(unit)) {
        units.pathQueue.push(unit);
      }
    }
  }

  /** Counts the units, and frees those whose work or place the pack no longer has. */
  private settleIn(settlement: Settlement): void {
    const { units, buildings } = settlement;
    const { columns } = units;
    const isEdited = this.saved.fingerprint !== fingerprintOf(this.kinds);
    const ties = [
      columns.from,
      columns.to,
      columns.site,
      columns.workplace,
      columns.orderedSite,
    ];
    for (let unit = 0; unit < units.count; unit++) {
      if (units.exists(unit)) {
        [columns.tile, columns.next, columns.spot].forEach((column) =>
          this.tile(column.get(unit)),
        );
        enrol(settlement, unit);
        if (
          isEdited ||
          ties.some(
            (tie) => tie.get(unit) !== none && !buildings.exists(tie.get(unit)),
          )
        ) {
          dismiss(settlement, unit);
          interrupt(settlement, unit);
        }
        columns.carried.set(
          unit,
          columns.load.get(unit) === none ? 0 : columns.carried.get(unit),
        );
      }
    }
    makeWay(settlement);
  }
}
