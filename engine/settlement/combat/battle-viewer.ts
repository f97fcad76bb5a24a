import { ticksOf } from "../kinds.ts";
import { partsPerTile, shotFields } from "../records.ts";
import type { Wording } from "../remarks.ts";
import type { Settlement } from "../settlement.ts";
import type { Alert, TileMapView } from "../view.ts";
import { alarmsOf } from "./alarms.ts";
import type { Alarm } from "./combat.ts";

/** More than a screen can show, and a bound for when nobody asks for views. */
const mostShots = 2000;
const ticksBetweenAlerts = ticksOf(5);

/** Collects the shots that one seat sees, and tells it of attacks. */
export class BattleViewer {
  private readonly shots: number[] = [];
  private readonly told = new WeakSet<Alarm>();
  private quietUntil = 0;

  constructor(
    private readonly settlement: Settlement,
    private readonly seat: number,
    private readonly wording: Wording,
  ) {
    const { combat, land, sight } = settlement;
    const { fog } = sight.of(seat);
    const middleOf = (tile: number): number[] =>
      [land.xOf(tile), land.yOf(tile)].map((at) => (at + 0.5) * partsPerTile);
    combat.onlooker = (shooter, from, to) => {
      if (
        this.shots.length < mostShots * shotFields.length &&
        fog.isVisible(from) &&
        fog.isVisible(to)
      ) {
        this.shots.push(shooter, ...middleOf(from), ...middleOf(to));
      }
    };
  }

  view(): Pick<TileMapView, "shots" | "alerts"> {
    return {
      shots: Int32Array.from(this.shots.splice(0)),
      alerts: this.alerts(),
    };
  }

  /** One at a time, and a building's first. The others wait their turn for as long as they are recent. */
  private alerts(): Alert[] {
    const { land, tick } = this.settlement;
    const untold = alarmsOf(this.settlement, this.seat).filter(
      (alarm) => !this.told.has(alarm),
    );
    const alarm = untold.find(({ isBuilding }) => isBuilding) ?? untold[0];
    if (!alarm || tick < this.quietUntil) {
      return [];
    }
    this.told.add(alarm);
    this.quietUntil = tick + ticksBetweenAlerts;
    return [
      {
        text: this.wording.say(
          alarm.isBuilding ? "townAttacked" : "peopleAttacked",
        ),
        x: land.xOf(alarm.tile),
        y: land.yOf(alarm.tile),
      },
    ];
  }
}
