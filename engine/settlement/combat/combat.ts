import { Column } from "../columns.ts";

/** Word that a seat is under attack at a place. */
export interface Alarm {
  readonly seat: number;
  readonly tick: number;
  readonly tile: number;
  readonly isBuilding: boolean;
}

/** A blow of this tick. One of `unit` and `building` is its victim, and the other is `none`. */
export interface Blow {
  readonly seat: number;
  /** The tile that it came from. */
  readonly from: number;
  readonly unit: number;
  readonly building: number;
  readonly damage: number;
}

/** Hears of a ranged attack: the unit that made it or `none`, and its two tiles. */
export type Onlooker = (shooter: number, from: number, to: number) => void;

/** The state of the fighting. */
export class Combat {
  /** Saved, by unit. */
  readonly units = {
    /** Whom or what it is going for. At most one is not `none`. */
    foe: new Column("unit"),
    foeBuilding: new Column("building"),
    /** The tick from which it can strike again. */
    ready: new Column(),
    /** Where it stood when it took up a fight without an order. It goes back there. */
    post: new Column("tile"),
    /** Where the last blow at it came from, and the tick until which it minds that. */
    threat: new Column("tile"),
    waryUntil: new Column(),
  };
  /** Saved, by building. */
  readonly buildings = { foe: new Column("unit"), ready: new Column() };
  /** Saved, by seat: how many units and buildings it has destroyed. */
  readonly kills = new Column();
  /** Saved: the recent ones, oldest first. */
  alarms: Alarm[] = [];
  /** They all land together at the end of the tick, so it is no advantage to be visited first. */
  readonly blows: Blow[] = [];
  onlooker: Onlooker = () => undefined;
}
