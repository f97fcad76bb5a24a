import { ticksOf } from "../kinds.ts";
import type { Settlement } from "../settlement.ts";
import { isInRange } from "../sight/fog.ts";
import type { Alarm } from "./combat.ts";

/** An alarm stands for all the fighting within so many tiles, for so long. */
const alarmRange = 16;
const alarmTicks = ticksOf(15);

export function alarmsOf({ combat, tick }: Settlement, seat: number): Alarm[] {
  return combat.alarms.filter(
    (alarm) => alarm.seat === seat && alarm.tick + alarmTicks > tick,
  );
}

export function raiseAlarm(
  { combat, land, tick }: Settlement,
  seat: number,
  tile: number,
  isBuilding: boolean,
): void {
  const isRecent = (alarm: Alarm): boolean => alarm.tick + alarmTicks > tick;
  const isKnown = combat.alarms.some(
    (alarm) =>
      alarm.seat === seat &&
      isRecent(alarm) &&
      (alarm.isBuilding || !isBuilding) &&
      isInRange(
        land.xOf(alarm.tile) - land.xOf(tile),
        land.yOf(alarm.tile) - land.yOf(tile),
        alarmRange,
      ),
  );
  if (!isKnown) {
    combat.alarms = [
      ...combat.alarms.filter(isRecent),
      { seat, tick, tile, isBuilding },
    ];
  }
}
