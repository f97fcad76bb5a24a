export const speeds = [1, 2, 4, 8] as const;
type Speed = (typeof speeds)[number];

/** How fast the player wants the clock to run. */
export class Pace {
  paused = $state(false);
  speed = $state<Speed>(1);

  togglePause(): void {
    this.paused = !this.paused;
  }

  run(speed: Speed): void {
    this.speed = speed;
    this.paused = false;
  }

  shift(direction: 1 | -1): void {
    this.run(speeds[speeds.indexOf(this.speed) + direction] ?? this.speed);
  }
}
