import { ticksPerSecond } from "../settlement/records.ts";

/** All times are in milliseconds. */
export interface Timer {
  now(): number;
  /** Returns the function that cancels the call. */
  after(delay: number, call: () => void): () => void;
}

export const systemTimer: Timer = {
  now: () => performance.now(),
  after(delay, call) {
    const timeout = setTimeout(call, delay);
    return () => clearTimeout(timeout);
  },
};

const period = 1000 / ticksPerSecond;
/** Left free after every batch, because this thread also routes the window's input. */
const rest = 10;
const longestBatch = period - rest;
/** A hiccup of this many beats is made up for. Time beyond it is given up. */
const mostBeatsOwed = 5;

/** Paces a settlement: a batch of ticks on every beat, with as many in it as the speed. */
export class Clock {
  private speed = 0;
  private holds = 0;
  private cancel: (() => void) | null = null;
  private due = 0;
  private owed = 0;
  /** How many ticks fit in a batch, going by the last one. */
  private affordable = Infinity;

  /** `run` says whether the game goes on. */
  constructor(
    private readonly run: (ticks: number) => boolean,
    private readonly timer: Timer,
  ) {}

  setSpeed(speed: number): void {
    if (speed !== this.speed) {
      this.speed = speed;
      this.owed = 0;
    }
    this.startOrStop();
  }

  /** No tick runs during the task. Afterwards the clock goes on at whatever its speed is by then. */
  async hold<Value>(task: () => Promise<Value>): Promise<Value> {
    this.holds++;
    this.startOrStop();
    try {
      return await task();
    } finally {
      this.holds--;
      this.startOrStop();
    }
  }

  private startOrStop(): void {
    if (this.speed === 0 || this.holds > 0) {
      this.cancel?.();
      this.cancel = null;
    } else if (!this.cancel) {
      this.due = this.timer.now() + period;
      this.cancel = this.timer.after(period, () => this.beat());
    }
  }

  private beat(): void {
    this.cancel = null;
    const began = this.timer.now();
    // Beats keep to a fixed grid, so that a timer's lateness never adds up.
    const beats = 1 + Math.max(0, Math.round((began - this.due) / period));
    this.due += beats * period;
    this.owed = Math.min(
      this.owed + beats * this.speed,
      mostBeatsOwed * this.speed,
    );
    const ticks = Math.min(this.owed, this.affordable);
    this.owed -= ticks;
    if (!this.run(ticks)) {
      this.setSpeed(0);
      return;
    }

    const ended = this.timer.now();
    const fitting = (ticks * longestBatch) / Math.max(1, ended - began);
    // Part of a batch's cost is its views, so one with time to spare tries a tick more.
    this.affordable =
      fitting > ticks ? Math.ceil(fitting) : Math.max(1, Math.floor(fitting));
    this.cancel = this.timer.after(Math.max(rest, this.due - ended), () =>
      this.beat(),
    );
  }
}
