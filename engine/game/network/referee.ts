import { ticksPerSecond } from "../../settlement/records.ts";
import type { Remark } from "../../settlement/remarks.ts";
import type { Contest } from "../contest/contest.ts";
import type { Deed } from "../contest/deed.ts";
import type { Turn } from "./protocol.ts";
import { networkLimits } from "./terms.ts";

interface Pending {
  readonly due: number;
  readonly deed: Deed;
  readonly report?: (refusal: Remark | undefined) => void;
}

/** Puts everyone's deeds in one order, plays them on the host's contest, and writes each step down as a turn. */
export class Referee {
  /** The ticks from an order to its effect, the same for all. */
  delay = 1;
  private pending: Pending[] = [];

  constructor(readonly contest: Contest) {}

  /** Lengthens or shortens the delay, so that the slowest peer's orders come in time. */
  allowFor(roundTrip: number, speed: number): void {
    const ticks = Math.ceil((roundTrip * ticksPerSecond) / 1000);
    this.delay =
      Math.max(1, speed) *
      Math.min(Math.max(1, ticks), networkLimits.longestDelay);
  }

  /** `seen` is the tick that its giver was at. One that comes late is played at once, and none overtakes another of its seat. */
  schedule(deed: Deed, seen = -Infinity, report?: Pending["report"]): void {
    const before = this.pending.findLast((one) => one.deed.seat === deed.seat);
    const given = Math.min(seen, this.contest.settlement.tick);
    const due = Math.max(given + this.delay, before?.due ?? 0);
    this.pending.push({ due, deed, report });
  }

  /** With no ticks, as in a pause, it plays all that is waiting. */
  turn(ticks: number): Turn {
    const { contest } = this;
    const { tick } = contest.settlement;
    const horizon = ticks > 0 && contest.isRunning() ? tick + ticks : Infinity;
    const ripe = this.pending.filter(({ due }) => due < horizon);
    this.pending = this.pending.filter(({ due }) => due >= horizon);
    for (const { deed, report } of ripe) {
      const refusal = contest.play(deed);
      report?.(refusal);
    }
    contest.run(ticks);
    const until = contest.settlement.tick;
    const secondOf = (at: number): number => Math.floor(at / ticksPerSecond);
    const isChecked = secondOf(until) > secondOf(tick) || contest.isOver();
    return {
      type: "turn",
      tick,
      deeds: ripe.map(({ deed }) => deed),
      until,
      hash: isChecked ? contest.hash() : undefined,
    };
  }
}
