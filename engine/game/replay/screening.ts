import type { Pack } from "../../pack/schema.ts";
import { UnfitSave } from "../../settlement/save-parts.ts";
import { Clock, type Timer } from "../clock.ts";
import { Game } from "../game.ts";
import type { GameIO } from "../views.ts";
import { Projector } from "./projector.ts";
import type { Reel } from "./reel.ts";

/** How long a seek works before it lets input through, in milliseconds. */
const sliceTime = 15;
const ticksAtOnce = 5;

export interface ReplayView {
  /** Ticks: the one on show, the first and the last. */
  readonly tick: number;
  readonly from: number;
  readonly to: number;
  /** The tick that it is on its way to. */
  readonly seeking: number | null;
  /** Whose view is on show. */
  readonly seat: number;
  readonly names: readonly string[];
  /** See `Projector`. */
  readonly differsAt: number | null;
  /** Why it cannot go on. */
  readonly problem: string | null;
}

export interface ScreeningOptions {
  readonly pack: Pack;
  readonly io: GameIO;
  readonly timer: Timer;
  readonly show: (view: ReplayView) => void;
}

/** A replay on show, at any speed, moment and seat. */
export class Screening {
  game: Game;
  private readonly projector: Projector;
  private readonly clock: Clock;
  private seat: number;
  private speed = 0;
  private seeking: number | null = null;
  private problem: string | null = null;
  private cancelSeek: () => void = () => undefined;

  /** Throws `UnfitSave`. It sends nothing before `showWhole`. */
  constructor(
    private readonly options: ScreeningOptions,
    reel: Reel,
  ) {
    this.projector = new Projector(options.pack, reel);
    this.seat = this.isSeat(reel.last.seat) ? reel.last.seat : 0;
    this.clock = new Clock((ticks) => this.run(ticks), options.timer);
    this.game = this.attend();
  }

  showWhole(): void {
    this.showPlace();
    this.game.sendViews();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.clock.setSpeed(this.seeking === null ? speed : 0);
  }

  /** Returns whether there is more. */
  run(ticks: number): boolean {
    const goesOn = this.attempt(() => this.projector.run(ticks));
    if (this.game.contest === this.projector.contest) {
      this.showPlace();
      this.game.present();
    } else {
      this.viewAs(this.seat);
    }
    return goesOn && !this.projector.isOver();
  }

  seek(wanted: number): void {
    const { projector } = this;
    const tick = Math.max(
      projector.reel.first.tick,
      Math.min(wanted, projector.reel.last.tick),
    );
    this.cancelSeek();
    this.seeking = tick;
    this.problem = null;
    this.setSpeed(this.speed);
    this.attempt(() => projector.approach(tick));
    // What is said on the way is not shown.
    projector.contest.audience = undefined;
    this.workToward(tick);
  }

  viewAs(seat: number): void {
    this.seat = this.isSeat(seat) ? seat : this.seat;
    if (this.seeking === null) {
      this.game = this.attend();
      this.showWhole();
    }
  }

  close(): void {
    this.cancelSeek();
    this.setSpeed(0);
  }

  private workToward(tick: number): void {
    const { projector } = this;
    const { timer } = this.options;
    const hasArrived = (): boolean =>
      projector.tick >= tick || projector.isOver() || this.problem !== null;
    const until = timer.now() + sliceTime;
    do {
      this.attempt(() =>
        projector.run(Math.min(ticksAtOnce, tick - projector.tick)),
      );
    } while (!hasArrived() && timer.now() < until);
    if (hasArrived()) {
      this.seeking = null;
      this.viewAs(this.seat);
      this.setSpeed(this.speed);
    } else {
      this.showPlace();
      this.cancelSeek = timer.after(0, () => this.workToward(tick));
    }
  }

  private attempt(step: () => void): boolean {
    try {
      step();
      return true;
    } catch (error) {
      if (!(error instanceof UnfitSave)) {
        throw error;
      }
      this.problem = error.message;
      return false;
    }
  }

  private isSeat(seat: number): boolean {
    return seat in this.projector.contest.names;
  }

  private attend(): Game {
    const { pack, io } = this.options;
    return Game.attend(
      { pack, io },
      this.projector.contest,
      this.seat,
      () => undefined,
    );
  }

  private showPlace(): void {
    const { seeking, seat, problem } = this;
    const { tick, reel, contest, differsAt } = this.projector;
    const [from, to] = [reel.first.tick, reel.last.tick];
    this.options.show({
      tick,
      from,
      to,
      seeking,
      seat,
      names: contest.names,
      differsAt,
      problem,
    });
  }
}
