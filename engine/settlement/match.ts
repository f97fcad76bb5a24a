import type { Agent } from "./agents/agent.ts";
import { Outlook } from "./agents/outlook.ts";
import { Column } from "./columns.ts";
import { landBlows } from "./combat/destruction.ts";
import { fight, isBeat, shootFromBuildings } from "./combat/fighting.ts";
import { Presence } from "./combat/presence.ts";
import { watch } from "./combat/watch.ts";
import { train } from "./economy/training.ts";
import { runErrand } from "./errands.ts";
import { keepHistory } from "./history.ts";
import { obey } from "./orders.ts";
import { research } from "./research/studies.ts";
import type { Settlement } from "./settlement.ts";
import { noteBuildings } from "./sight/looking.ts";
import { findPaths, walk } from "./walking.ts";

/** A settlement with an agent in each seat. The same seed and the same orders make the same match. */
export class Match {
  private readonly seats: readonly { agent: Agent; outlook: Outlook }[];
  private readonly presence: Presence;
  /** By unit: 1 if it has walked in this tick, or is about to. */
  private readonly underWay = new Column();

  constructor(
    readonly settlement: Settlement,
    agents: readonly Agent[],
    seed: number,
  ) {
    this.presence = new Presence(settlement);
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
  consult(seat: number, agent = this.seats[seat]?.agent): void {
    const outlook = this.seats[seat]?.outlook;
    for (const order of outlook ? (agent?.act(outlook) ?? []) : []) {
      const refusal = obey(this.settlement, seat, order);
      agent?.hear?.(order, refusal);
    }
  }

  /** All walk, then all act on what they see, then all blows land, so no seat gains by coming first. */
  tick(): void {
    const { settlement } = this;
    const { units, trees } = settlement;
    const { wake } = units.columns;
    keepHistory(settlement);
    for (const seat of this.seats.keys()) {
      this.consult(seat);
    }
    settlement.fruitless.clear();
    for (let unit = 0; unit < units.count; unit++) {
      this.underWay.set(
        unit,
        Number(units.exists(unit) && walk(settlement, unit)),
      );
    }
    if (isBeat(settlement)) {
      noteBuildings(settlement);
      watch(settlement, this.presence);
    }
    for (let unit = 0; unit < units.count; unit++) {
      const isReady =
        units.exists(unit) &&
        !fight(settlement, unit) &&
        this.underWay.get(unit) === 0 &&
        wake.get(unit) <= settlement.tick;
      if (isReady && !runErrand(settlement, unit)) {
        trees.run(settlement, unit);
      }
    }
    shootFromBuildings(settlement);
    landBlows(settlement);
    findPaths(settlement);
    train(settlement);
    research(settlement);
    settlement.tick++;
  }

  isOut(seat: number): boolean {
    return this.settlement.isOut(seat);
  }

  /** The last team left, of several. It goes by the first of its seats. */
  winner(): number | null {
    const { teams } = this.settlement;
    const first = teams.find((_, seat) => !this.isOut(seat)) ?? null;
    const hasWon =
      teams.every((team, seat) => team === first || this.isOut(seat)) &&
      teams.some((team) => team !== first);
    return hasWon ? first : null;
  }
}
