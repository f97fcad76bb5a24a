import type { Agent } from "./agents/agent.ts";
import { Outlook } from "./agents/outlook.ts";
import { train } from "./economy/training.ts";
import { runErrand } from "./errands.ts";
import { obey } from "./orders.ts";
import { fates } from "./fates.ts";
import { research } from "./research/studies.ts";
import type { Settlement } from "./settlement.ts";
import { findPaths, walk } from "./walking.ts";

/** A settlement with an agent in each seat. The same seed and the same orders make the same match. */
export class Match {
  private readonly seats: readonly { agent: Agent; outlook: Outlook }[];

  constructor(
    readonly settlement: Settlement,
    agents: readonly Agent[],
    seed: number,
  ) {
    this.seats = agents.map((agent, seat) => ({
      agent,
      outlook: new Outlook(settlement, seat, seed),
    }));
  }

  /** Hands a seat to another agent. */
  seat(seat: number, agent: Agent): void {
    const taken = this.seats[seat];
    if (taken) {
      taken.agent = agent;
    }
  }

  /** Carries out what one seat has to say. Between two ticks, that is the same as at the start of the next. */
  consult(seat: number): void {
    const { agent, outlook } = this.seats[seat] ?? {};
    for (const order of outlook ? (agent?.act(outlook) ?? []) : []) {
      const refusal = obey(this.settlement, seat, order);
      agent?.hear?.(order, refusal);
    }
  }

  tick(): void {
    const { settlement } = this;
    const { units, trees } = settlement;
    const { wake } = units.columns;
    for (const seat of this.seats.keys()) {
      this.consult(seat);
    }
    settlement.fruitless.clear();
    for (let unit = 0; unit < units.count; unit++) {
      const isReady =
        units.exists(unit) &&
        !walk(settlement, unit) &&
        wake.get(unit) <= settlement.tick;
      if (isReady && !runErrand(settlement, unit)) {
        trees.run(settlement, unit);
      }
    }
    findPaths(settlement);
    train(settlement);
    research(settlement);
    settlement.tick++;
  }

  isOut(seat: number): boolean {
    return this.settlement.fates.get(seat) === fates.out;
  }

  /** The last seat left, of several. */
  winner(): number | null {
    const left = [...this.seats.keys()].filter((seat) => !this.isOut(seat));
    return this.seats.length > 1 && left.length === 1
      ? (left[0] ?? null)
      : null;
  }
}
