import { done, type Result } from "../../rules/result.ts";
import { ticksPerSecond } from "../../settlement/records.ts";
import type { Contest } from "../contest/contest.ts";
import { lineOf } from "../json-lines.ts";
import { Queue } from "../queue.ts";
import { replayFormat, type Entry, type ReplayStore } from "./reel.ts";

/** Seeking never has more than this to run. */
const ticksBetweenFrames = 120 * ticksPerSecond;

export interface RecorderOptions {
  readonly store: ReplayStore;
  readonly now: () => number;
  readonly newId: () => string;
}

/** Writes down one match from one seat. It adds to the replay that ends where it begins, if there is one. */
export class Recorder {
  private id: string | undefined;
  /** The lines since the last mark, and those up to it that the store does not have. */
  private unmarked = "";
  private unwritten = "";
  private markedHash: string;
  private readonly openingHash: string;
  private readonly writes = new Queue();

  constructor(
    private readonly options: RecorderOptions,
    public contest: Contest,
    private readonly seat: number,
  ) {
    this.openingHash = this.frame();
    this.markedHash = this.openingHash;
    this.listen();
  }

  /** The same match goes on as another contest. */
  carryOver(contest: Contest): void {
    const cutAfter = Math.min(
      this.contest.settlement.tick,
      contest.settlement.tick,
    );
    this.contest = contest;
    this.frame(cutAfter);
    this.listen();
  }

  /** A match in which nothing has happened leaves no replay. */
  flush(): Promise<Result> {
    // Once it is over, its rules may have gone on to the story.
    if (this.contest.scribe) {
      this.mark();
    }
    return this.writes.add(() => this.write());
  }

  private mark(): void {
    const { contest, seat } = this;
    const hash = contest.hash();
    if (hash === this.markedHash) {
      return;
    }
    this.add({
      type: "mark",
      format: replayFormat,
      game: contest.nearest(seat).core.pack.game.id,
      tick: contest.settlement.tick,
      hash,
      title: contest.scenario.title,
      names: contest.names,
      seat,
      winners: contest.isOver() ? contest.winners() : null,
      savedAt: this.options.now(),
    });
    this.markedHash = hash;
    this.unwritten += this.unmarked;
    this.unmarked = "";
  }

  private async write(): Promise<Result> {
    const { store, newId } = this.options;
    const lines = this.unwritten;
    if (lines === "") {
      return done;
    }
    this.id ??=
      (await store.list()).find(
        ({ mark }) =>
          mark?.hash === this.openingHash && mark.seat === this.seat,
      )?.id ?? newId();
    const written = await store.append(this.id, lines);
    if (written.ok) {
      this.unwritten = this.unwritten.slice(lines.length);
    }
    return written;
  }

  private listen(): void {
    const { settlement } = this.contest;
    this.contest.scribe = {
      played: (deed) =>
        this.add({ type: "deed", tick: settlement.tick, ...deed }),
      secondPassed: () => {
        if (settlement.tick % ticksBetweenFrames === 0) {
          this.frame();
        }
      },
      ended: () => {
        this.mark();
        this.contest.scribe = undefined;
      },
    };
  }

  /** Gives its hash. */
  private frame(cutAfter?: number): string {
    const snapshot = this.contest.snapshot();
    const hash = this.contest.hash(snapshot);
    const { tick } = this.contest.settlement;
    this.add({ type: "frame", tick, hash, cutAfter, snapshot });
    return hash;
  }

  private add(entry: Entry): void {
    this.unmarked += lineOf(entry);
  }
}
