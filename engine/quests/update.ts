import { Agenda } from "../rules/agenda.ts";
import type { GameEvent } from "../rules/rules.ts";
import { advance, canAdvance, start } from "./advance.ts";
import type { QuestLog } from "./log.ts";
import { makeMove } from "./moves.ts";
import type { Plan } from "./plan.ts";
import { isMet, isUnderWay, standings, type Standing } from "./progress.ts";

/** Keeps the log in step with the world: counts events, and starts, fails and advances quests. */
export class QuestUpdater {
  private readonly agenda: Agenda<Plan>;
  private readonly plansByEvent = new Map<string, Set<Plan>>();

  constructor(private readonly log: QuestLog) {
    this.agenda = new Agenda(log.rules.state, [...log.plans.values()]);
    for (const plan of log.plans.values()) {
      for (const { event } of plan.steps.flatMap((step) => step.goals)) {
        if (event !== undefined) {
          this.plansByEvent.set(
            event,
            (this.plansByEvent.get(event) ?? new Set()).add(plan),
          );
        }
      }
    }
    log.rules.listen((event) => {
      this.count(event);
    });
  }

  /** Whether an objective ever counts this event. */
  isCounted(name: string): boolean {
    return this.plansByEvent.has(name);
  }

  /** Whether an objective would count this event now. */
  awaits(name: string): boolean {
    return this.listeningTo(name).some((plan) =>
      standings(plan, this.log.progress(plan.id)).some((standing) =>
        counts(standing, { name }),
      ),
    );
  }

  /** Running it again changes nothing. */
  update(): void {
    const { log } = this;
    for (let due = this.takeDue(); due.length > 0; due = this.takeDue()) {
      for (const plan of due) {
        if (this.shouldStart(plan)) {
          start(log, plan, "questStarted");
        }
        if (this.shouldFail(plan)) {
          makeMove(log, "fail", plan);
        }
      }
      for (const plan of due) {
        if (!log.rules.endings.isOver()) {
          advance(log, plan);
        }
      }
    }
    log.retrack();
  }

  private takeDue(): Plan[] {
    if (this.log.rules.endings.isOver()) {
      return [];
    }
    const due: Plan[] = [];
    for (const watch of this.agenda.takeDue()) {
      if (
        watch.check(
          (plan) =>
            this.shouldStart(plan) ||
            this.shouldFail(plan) ||
            canAdvance(this.log, plan),
        )
      ) {
        due.push(watch.subject);
      }
    }
    return due;
  }

  private shouldStart(plan: Plan): boolean {
    const { state } = this.log.progress(plan.id);
    return (
      plan.autoStart === true && state === "open" && !this.log.waitsFor(plan)
    );
  }

  private shouldFail(plan: Plan): boolean {
    return isUnderWay(this.log.progress(plan.id)) && this.log.isFailing(plan);
  }

  private listeningTo(event: string): Plan[] {
    const plans = [...(this.plansByEvent.get(event) ?? [])];
    return plans.filter((plan) => isUnderWay(this.log.progress(plan.id)));
  }

  private count(event: GameEvent): void {
    const amount = Math.floor(event.amount ?? 1);
    if (!this.plansByEvent.has(event.name) || !(amount >= 1)) {
      return;
    }
    for (const plan of this.listeningTo(event.name)) {
      const before = standings(plan, this.log.progress(plan.id));
      if (before.some((standing) => counts(standing, event))) {
        const tallies = before.map((standing) => {
          const { goal, tally } = standing;
          if (!counts(standing, event)) {
            return tally;
          }
          const sources =
            event.source === undefined
              ? tally.sources
              : [...tally.sources, event.source];
          return {
            ...tally,
            count: Math.min(tally.count + amount, goal.target),
            sources,
          };
        });
        this.log.change(plan, { tallies });
      }
    }
  }
}

function counts(standing: Standing, { name, source }: GameEvent): boolean {
  const countedBefore =
    source !== undefined && standing.tally.sources.includes(source);
  return standing.goal.event === name && !isMet(standing) && !countedBefore;
}
