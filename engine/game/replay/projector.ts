import type { Pack } from "../../pack/schema.ts";
import { restoreContest } from "../contest/assembly.ts";
import type { Contest } from "../contest/contest.ts";
import type { Entry, Frame, Reel } from "./reel.ts";

function tickOf(entry: Entry): number {
  return entry.type === "frame" ? (entry.cutAfter ?? entry.tick) : entry.tick;
}

/** Plays a reel's deeds again, and checks the match against each hash on the way. Its methods throw `UnfitSave`. */
export class Projector {
  /** It is replaced by a seek, and wherever the reel has a cut. */
  contest: Contest;
  /** The first tick at which the match was found to differ from the one recorded. */
  differsAt: number | null = null;
  /** Of the next entry. */
  private position = 1;

  constructor(
    private readonly pack: Pack,
    readonly reel: Reel,
  ) {
    this.contest = restoreContest(pack, reel.first.snapshot);
  }

  get tick(): number {
    return this.contest.settlement.tick;
  }

  isOver(): boolean {
    return this.position >= this.reel.entries.length;
  }

  run(ticks: number): void {
    const goal = this.tick + ticks;
    for (
      let entry = this.reel.entries[this.position];
      entry;
      entry = this.reel.entries[++this.position]
    ) {
      const due = tickOf(entry);
      this.contest.run(Math.min(due, goal) - this.tick);
      // A contest that has stopped short of the goal can only go on by the next entry.
      if (this.tick >= goal && due > this.tick) {
        return;
      }
      this.enact(entry);
    }
  }

  /** Goes to the last frame before a tick, unless it is nearer already. `run` does the rest. */
  approach(tick: number): void {
    const { entries, first } = this.reel;
    const frame =
      entries.findLast(
        (entry): entry is Frame => entry.type === "frame" && entry.tick <= tick,
      ) ?? first;
    if (tick < this.tick || frame.tick > this.tick) {
      this.contest = restoreContest(this.pack, frame.snapshot);
      this.position = entries.indexOf(frame) + 1;
    }
  }

  private enact(entry: Entry): void {
    if (entry.type === "deed") {
      this.contest.play(entry);
      return;
    }
    const isCut = entry.type === "frame" && entry.cutAfter !== undefined;
    const differs = !isCut && entry.hash !== this.contest.hash();
    if (differs) {
      this.differsAt = Math.min(entry.tick, this.differsAt ?? Infinity);
    }
    if (entry.type === "frame") {
      // Who is playing is not part of the hash, and changes when a shared match is resumed.
      const isRecast =
        String(entry.snapshot.away) !== String(this.contest.absentees());
      if (isCut || differs || isRecast) {
        this.contest = restoreContest(this.pack, entry.snapshot);
      }
    }
  }
}
