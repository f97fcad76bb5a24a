import { spanOf } from "../geometry.ts";
import { ticksOf } from "../kinds.ts";
import type { Settlement } from "../settlement.ts";
import type { Alarm } from "./combat.ts";
import { gapTo } from "./reach.ts";

/** An alarm stands for all the fighting within so many tiles, for so long. */
const alarmRange = 16;
const alarmTicks = ticksOf(15);

function isRecent(alarm: Alarm, tick: number): boolean {
  return alarm.tick + alarmTicks > tick;
}

export function alarmsOf({ combat, tick }: Settlement, seat: number): Alarm[] {
  return combat.alarms.filter(
    (alarm) => alarm.seat === seat && isRecent(alarm, tick),
  );
}

export function raiseAlarm(
  { combat, land, tick }: Settlement,
  seat: number,
  tile: number,
  isBuilding: boolean,
): void {
  const place = land.areaOf(tile);
  const isKnown = combat.alarms.some(
    (alarm) =>
      alarm.seat === seat &&
      isRecent(alarm, tick) &&
      (alarm.isBuilding || !isBuilding) &&
      gapTo(land, alarm.tile, place) <= spanOf(alarmRange),
  );
  if (!isKnown) {
    combat.alarms = [
      ...combat.alarms.filter((alarm) => isRecent(alarm, tick)),
      { seat, tick, tile, isBuilding },
    ];
  }
}
