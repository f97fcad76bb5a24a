import { speeds as speedsAndPause } from "../../../engine/game/network/terms.ts";

export const speeds = speedsAndPause.filter((speed) => speed !== 0);
export type Speed = (typeof speeds)[number];

/** How fast the clock runs, and the ways to change that. */
export abstract class Pace {
  abstract readonly paused: boolean;
  /** While it is paused, what it goes back to. */
  abstract readonly speed: Speed;

  abstract togglePause(): void;
  abstract run(speed: Speed): void;
  abstract allows(speed: Speed): boolean;

  shift(direction: 1 | -1): void {
    this.run(speeds[speeds.indexOf(this.speed) + direction] ?? this.speed);
  }
}

/** The pace of a game or a replay that the player has to themselves. */
export class OwnPace extends Pace {
  paused = $state(false);
  speed = $state<Speed>(1);

  togglePause(): void {
    this.paused = !this.paused;
  }

  run(speed: Speed): void {
    this.speed = speed;
    this.paused = false;
  }

  allows(): boolean {
    return true;
  }
}
