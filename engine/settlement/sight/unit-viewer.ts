import { Column, none } from "../columns.ts";
import { isEngaged } from "../combat/fighting.ts";
import { activities, partsPerTile, unitFields } from "../records.ts";
import type { Settlement } from "../settlement.ts";
import { healthOf } from "../totals.ts";
import { stepLength } from "../walking.ts";
import { seesUnit } from "./known.ts";

const atWork = new Set(["gathering", "building", "producing"]);
const { length } = unitFields;

/** The units that one seat sees, and what of them has been sent. */
export class UnitViewer {
  /** Those that existed at the last view, so that the fallen cost nothing. */
  private readonly living: number[] = [];
  private counted = 0;
  /** By unit: 1 if it was in sight, and then its record. */
  private readonly shown = new Column();
  private readonly sent = new Column();
  private readonly record = new Int32Array(length);
  private readonly changes = new Column();

  constructor(
    private readonly settlement: Settlement,
    private readonly seat: number,
  ) {}

  /** The records that differ from those of the last view. */
  view(): Int32Array {
    const { living, record, changes } = this;
    const { units } = this.settlement;
    while (this.counted < units.count) {
      living.push(this.counted++);
    }
    let kept = 0;
    let filled = 0;
    for (const unit of living) {
      if (this.review(unit)) {
        for (let field = 0; field < length; field++) {
          changes.set(filled++, record[field] ?? 0);
        }
      }
      if (units.exists(unit)) {
        living[kept++] = unit;
      }
    }
    living.length = kept;
    return changes.first(filled);
  }

  /** Returns whether there is news of it, which is then in `record`. */
  private review(unit: number): boolean {
    const { settlement, shown, sent, record } = this;
    const wasShown = shown.get(unit) === 1;
    const isSeen = seesUnit(settlement, this.seat, unit);
    shown.set(unit, Number(isSeen));
    if (!isSeen) {
      if (wasShown) {
        record.fill(0);
        record[unitFields.id] = unit;
        record[unitFields.kind] = none;
        record[unitFields.health] = settlement.units.exists(unit) ? 100 : 0;
      }
      return wasShown;
    }
    this.write(unit);
    let differs = !wasShown;
    for (let field = 0; field < length; field++) {
      const value = record[field] ?? 0;
      if (value !== sent.get(unit * length + field)) {
        sent.set(unit * length + field, value);
        differs = true;
      }
    }
    return differs;
  }

  private write(unit: number): void {
    const { settlement, record } = this;
    const { land } = settlement;
    const { kind, seat, tile, next, progress, load, health } =
      settlement.units.columns;
    const from = tile.get(unit);
    const to = next.get(unit);
    const along = Math.floor(
      (partsPerTile * progress.get(unit)) / stepLength(land, from, to),
    );
    const isWorking =
      from === to &&
      atWork.has(settlement.trees.taskOf(settlement, unit)?.doing ?? "");
    record[unitFields.id] = unit;
    record[unitFields.kind] = kind.get(unit);
    record[unitFields.seat] = seat.get(unit);
    record[unitFields.x] =
      (land.xOf(from) + 0.5) * partsPerTile +
      (land.xOf(to) - land.xOf(from)) * along;
    record[unitFields.y] =
      (land.yOf(from) + 0.5) * partsPerTile +
      (land.yOf(to) - land.yOf(from)) * along;
    record[unitFields.activity] =
      from === to
        ? activities[
            isEngaged(settlement, unit)
              ? "fighting"
              : isWorking
                ? "working"
                : "standing"
          ]
        : activities.walking;
    record[unitFields.load] = load.get(unit);
    record[unitFields.health] = healthOf(
      health.get(unit),
      settlement.units.kindOf(unit).health,
    );
  }
}
