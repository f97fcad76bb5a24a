import { secondsIn, ticksPerSecond } from "../../settlement/records.ts";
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
  /** The seat whose deeds come first, the next time that several have some. */
  private firstSeat = 0;

  constructor(private readonly contest: Contest) {}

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
    const deeds = this.inRotation(ripe).map(({ deed, report }) => {
      const played = this.withOwnUnits(deed);
      const refusal = contest.play(played);
      report?.(refusal);
      return played;
    });
    contest.run(ticks);
    const until = contest.settlement.tick;
    const isChecked = secondsIn(until) > secondsIn(tick) || contest.isOver();
    return {
      type: "turn",
      tick,
      deeds,
      until,
      hash: isChecked ? contest.hash() : undefined,
    };
  }

  /** By arrival, the host's own player would win every race for a plot. */
  private inRotation(ripe: readonly Pending[]): Pending[] {
    const { seats } = this.contest.settlement;
    const place = ({ deed }: Pending): number =>
      (deed.seat - this.firstSeat + seats) % seats;
    const sorted = ripe.toSorted((one, other) => place(one) - place(other));
    const [first] = sorted;
    if (first && first.deed.seat !== sorted.at(-1)?.deed.seat) {
      this.firstSeat = (first.deed.seat + 1) % seats;
    }
    return sorted;
  }

  /** One who fell while the order was on its way must not void it for the rest, and padding must not reach peers and replays. */
  private withOwnUnits(deed: Deed): Deed {
    const { seat, move } = deed;
    if (move.type !== "order" || !("units" in move.order)) {
      return deed;
    }
    const all = this.contest.settlement.units;
    const units = [...new Set(move.order.units)].filter(
      (unit) => all.exists(unit) && all.columns.seat.get(unit) === seat,
    );
    return { seat, move: { ...move, order: { ...move.order, units } } };
  }
}
