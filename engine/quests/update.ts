import { Agenda } from "../rules/agenda.ts";
import { addToGroup } from "../rules/groups.ts";
import type { GameEvent } from "../rules/rules.ts";
import { advance, canAdvance, hasMoved, start } from "./advance.ts";
import type { QuestLog } from "./log.ts";
import { makeMove } from "./moves.ts";
import type { Goal, Plan } from "./plan.ts";
import { isUnderWay } from "./progress.ts";

export interface PlannedGoal {
  readonly plan: Plan;
  readonly goal: Goal;
}

/** The objectives that had moved when they were last checked, until their quest is advanced. */
type Sightings = Map<Plan, Set<Goal>>;

/** Keeps the log in step with the world: counts events, and starts, fails and advances quests. */
export class QuestUpdater {
  /** Every objective. Each sleeps and wakes by itself. */
  readonly watched: PlannedGoal[] = [];
  private readonly agenda: Agenda<Plan>;
  private readonly goalAgenda: Agenda<PlannedGoal>;
  private readonly goalsByEvent = new Map<string, PlannedGoal[]>();

  constructor(private readonly log: QuestLog) {
    for (const plan of log.plans.values()) {
      for (const goal of plan.steps.flatMap((step) => step.goals)) {
        this.watched.push({ plan, goal });
        if (goal.event !== undefined) {
          addToGroup(this.goalsByEvent, goal.event, { plan, goal });
        }
      }
    }
    this.agenda = new Agenda(log.rules.state, [...log.plans.values()]);
    this.goalAgenda = new Agenda(log.rules.state, this.watched);
    log.rules.listen((event) => {
      this.count(event);
    });
  }

  /** Whether an objective ever counts this event. */
  isCounted(name: string): boolean {
    return this.goalsByEvent.has(name);
  }

  /** Whether an objective would count this event now. */
  awaits(name: string): boolean {
    return (this.goalsByEvent.get(name) ?? []).some(({ plan, goal }) =>
      this.log.tallies.isWanted(plan, goal),
    );
  }

  /** Running it again changes nothing. */
  update(): void {
    if (this.agenda.hasDue() || this.goalAgenda.hasDue()) {
      this.moveQuests();
    }
    this.log.retrack();
  }

  private moveQuests(): void {
    const { log } = this;
    const sightings: Sightings = new Map();
    for (
      let due = this.takeDue(sightings);
      due.length > 0;
      due = this.takeDue(sightings)
    ) {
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
          advance(log, plan, () => {
            this.look(sightings);
            const goals = [...(sightings.get(plan) ?? [])];
            sightings.delete(plan);
            return goals;
          });
        }
      }
    }
  }

  /** Checks the objectives for which something has changed. */
  private look(sightings: Sightings): void {
    for (const watch of this.goalAgenda.takeDue()) {
      const { plan, goal } = watch.subject;
      const goals = sightings.get(plan);
      if (watch.check(() => hasMoved(this.log, plan, goal))) {
        sightings.set(plan, (goals ?? new Set<Goal>()).add(goal));
      } else if (goals?.delete(goal) && goals.size === 0) {
        sightings.delete(plan);
      }
    }
  }

  private takeDue(sightings: Sightings): Plan[] {
    if (this.log.rules.endings.isOver()) {
      return [];
    }
    this.look(sightings);
    const due = new Set(sightings.keys());
    for (const watch of this.agenda.takeDue()) {
      if (
        watch.check(
          (plan) =>
            this.shouldStart(plan) ||
            this.shouldFail(plan) ||
            canAdvance(this.log, plan),
        )
      ) {
        due.add(watch.subject);
      }
    }
    return [...due].sort((first, second) => first.order - second.order);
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

  private count({ name, amount = 1, source }: GameEvent): void {
    if (amount >= 1) {
      for (const { plan, goal } of this.goalsByEvent.get(name) ?? []) {
        this.log.tallies.add(plan, goal, Math.floor(amount), source);
      }
    }
  }
}
