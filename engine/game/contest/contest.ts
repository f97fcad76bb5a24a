import type { PackScenario } from "../../pack/schema.ts";
import { fingerprint } from "../../rules/hash.ts";
import type { Agent } from "../../settlement/agents/agent.ts";
import { strategist } from "../../settlement/agents/strategist.ts";
import { fates } from "../../settlement/fates.ts";
import { Match } from "../../settlement/match.ts";
import { ticksPerSecond } from "../../settlement/records.ts";
import type { Remark } from "../../settlement/remarks.ts";
import { saveSettlement } from "../../settlement/save.ts";
import type { Settlement } from "../../settlement/settlement.ts";
import type { Core } from "../core.ts";
import { Contender } from "./contender.ts";
import type { Deed } from "./deed.ts";
import type { ContestSnapshot, Entrant } from "./snapshot.ts";
import type { Venue } from "./venue.ts";

/** Whoever is shown the contest. What is said to other contenders is dropped. */
export interface Audience {
  readonly contender: Contender;
  secondPassed(): void;
}

/** Whoever keeps its record. */
export interface Scribe {
  played(deed: Deed): void;
  secondPassed(): void;
  ended(): void;
}

/** A scenario in play, alone or shared: a match, and the rules that follow each person's seat. Only deeds and ticks change it. */
export class Contest {
  readonly scenario: PackScenario;
  readonly settlement: Settlement;
  readonly match: Match;
  /** In the order of their seats. */
  readonly contenders: readonly Contender[];
  /** By seat. */
  readonly names: string[];
  audience: Audience | undefined;
  scribe: Scribe | undefined;
  /** The contenders' seats that an AI is playing. */
  private readonly away: Set<number>;
  private readonly first: Contender;
  private still: { snapshot?: ContestSnapshot } | undefined;

  constructor(
    { scenario, settlement }: Venue,
    [core, ...company]: readonly [Core, ...Core[]],
    away: Iterable<number>,
  ) {
    this.scenario = scenario;
    this.settlement = settlement;
    this.away = new Set(away);
    this.match = new Match(
      settlement,
      settlement.teams.map((_, seat) => this.ai(core, seat)),
      core.identity.seed,
    );
    this.first = new Contender(core, scenario, this.match);
    this.contenders = [
      this.first,
      ...company.map((other) => new Contender(other, scenario, this.match)),
    ].sort((one, other) => one.seat - other.seat);
    this.names = settlement.teams.map(
      (_, seat) =>
        this.contender(seat)?.core.identity.playerName ??
        scenario.seats[seat]?.name ??
        this.first.wording.say("seatName", { number: seat + 1 }),
    );
    this.contenders.forEach((contender) => this.seat(contender));
    settlement.witness = (seat, name, amount) =>
      this.contender(seat)?.witness(name, amount);
  }

  contender(seat: number): Contender | undefined {
    return this.contenders.find((contender) => contender.seat === seat);
  }

  /** The one whose text and quests are shown with a seat's view. */
  nearest(seat: number): Contender {
    return this.contender(seat) ?? this.first;
  }

  isOver(): boolean {
    return !this.contenders.some((contender) => contender.isUndecided());
  }

  /** False once it is over, and while someone who plays alone has something to answer. */
  isRunning(): boolean {
    const waits =
      this.contenders.length === 1 &&
      this.away.size === 0 &&
      this.first.choices().length > 0;
    return !waits && !this.isOver();
  }

  /** The seats of the side that has won, or of all that won on the same tick. */
  winners(): number[] {
    const { settlement, contenders, match } = this;
    const victors = contenders
      .filter((contender) => contender.result() === "won")
      .map(({ seat }) => seat);
    const lastTeam = match.winner();
    const sides =
      victors.length > 0 || lastTeam === null ? victors : [lastTeam];
    return [...settlement.teams.keys()].filter((seat) =>
      sides.some((side) => settlement.areAllies(seat, side)),
    );
  }

  /** Stops early when it is no longer running. */
  run(ticks: number): void {
    for (let left = ticks; left > 0 && this.isRunning(); left--) {
      this.tick();
    }
  }

  /** Runs it with an AI in a contender's seat. They are not away, so a conversation still stops it. */
  delegate(contender: Contender, ticks: number): void {
    this.seat(contender, true);
    this.run(ticks);
    this.seat(contender);
  }

  /** Returns why an order was refused. */
  play(deed: Deed): Remark | undefined {
    const { seat, move } = deed;
    const contender = this.contender(seat);
    if (!contender?.isUndecided()) {
      return { code: "seatIsOut" };
    }
    this.scribe?.played(deed);
    if (move.type === "arrive") {
      this.names[seat] = move.name;
      this.away.delete(seat);
    } else if (move.type === "depart") {
      this.away.add(seat);
    } else {
      const refusal = contender.play(move);
      this.settleScores();
      return refusal;
    }
    this.seat(contender);
    return undefined;
  }

  absentees(): number[] {
    return [...this.away].sort((one, other) => one - other);
  }

  private entrants(): Entrant[] {
    return this.contenders.map(({ seat, core }) => ({
      seat,
      playerName: this.names[seat] ?? "",
      state: core.rules.state.save(),
    }));
  }

  /** Runs a task that does not change the contest. However many want its snapshot meanwhile, it is taken once. */
  standingStill<Value>(task: () => Value): Value {
    this.still = {};
    try {
      return task();
    } finally {
      this.still = undefined;
    }
  }

  snapshot(): ContestSnapshot {
    return this.still
      ? (this.still.snapshot ??= this.capture())
      : this.capture();
  }

  private capture(): ContestSnapshot {
    const { seed, skirmish } = this.first.core.identity;
    return {
      seed,
      skirmish,
      entrants: this.entrants(),
      away: this.absentees(),
      settlement: saveSettlement(this.settlement, this.scenario.id),
    };
  }

  /** Of the settlement, and every contender's quests and flags. Who is playing makes no difference. */
  hash({ seed, skirmish, entrants, settlement } = this.snapshot()): string {
    const states = entrants.map(({ state }) => state);
    return fingerprint([seed, skirmish, states, settlement]);
  }

  private tick(): void {
    this.match.tick();
    const secondPassed = this.settlement.tick % ticksPerSecond === 0;
    if (secondPassed) {
      this.audience?.secondPassed();
    }
    for (const contender of this.contenders) {
      if (contender.isUndecided()) {
        contender.followTick(secondPassed);
        if (this.isRunning()) {
          contender.judge();
        }
      }
    }
    this.settleScores();
    if (secondPassed) {
      this.scribe?.secondPassed();
    }
  }

  private victor(): Contender | undefined {
    return this.contenders.find((contender) => contender.result() === "won");
  }

  /** Among several, one's victory decides it for all, and one who has lost is out. */
  private settleScores(): void {
    const { settlement, contenders, audience } = this;
    const victor = contenders.length > 1 && this.victor();
    for (const contender of contenders) {
      const { seat, core } = contender;
      if (victor) {
        const isAlly = settlement.areAllies(seat, victor.seat);
        contender.conclude(isAlly ? "won" : "lost");
      } else if (contenders.length > 1 && contender.result() === "lost") {
        settlement.fates.set(seat, fates.out);
      }
      if (contender !== audience?.contender) {
        core.rules.narrator.takeReply();
      }
    }
    if (this.isOver()) {
      this.scribe?.ended();
    }
  }

  private seat(
    { core, seat, agent }: Contender,
    byAi = this.away.has(seat),
  ): void {
    this.match.seat(seat, byAi ? this.ai(core, seat) : agent);
  }

  private ai({ pack }: Core, seat: number): Agent {
    return strategist(pack.strategies, this.scenario.seats[seat]?.strategy);
  }
}
