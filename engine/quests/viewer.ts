import { Agenda } from "../rules/agenda.ts";
import type { QuestLog } from "./log.ts";
import { refusalOf } from "./moves.ts";
import type { Plan } from "./plan.ts";
import { currentStep, type Progress } from "./progress.ts";
import { isMet } from "./tallies.ts";
import type { QuestEntry, QuestMove, QuestView } from "./view.ts";

export function movesOf({ state, byStory }: Progress): QuestMove[] {
  const abandon: QuestMove[] = byStory ? [] : ["abandon"];
  const byState: Record<Progress["state"], QuestMove[]> = {
    open: ["accept"],
    active: ["track", ...abandon],
    ready: ["handIn", ...abandon],
    failed: ["retry"],
    done: [],
  };
  return byState[state];
}

function noteOf(log: QuestLog, plan: Plan, { state }: Progress): string | null {
  if (state === "ready") {
    return log.handInNote(plan);
  }
  const waiting =
    state === "open" && log.waitsFor(plan)
      ? refusalOf(log, "accept", plan)
      : null;
  const obstacle = state === "failed" ? refusalOf(log, "retry", plan) : waiting;
  return obstacle && log.messages.plain(obstacle, log.facts(plan));
}

/** Null while the player does not know of the quest. */
function entryOf(log: QuestLog, plan: Plan): QuestEntry | null {
  if (!log.isListed(plan)) {
    return null;
  }
  const { narrator } = log.rules;
  const progress = log.progress(plan.id);
  return {
    id: plan.id,
    order: plan.order,
    title: log.title(plan),
    description:
      plan.description === undefined ? null : narrator.plain(plan.description),
    state: progress.state,
    stage: (currentStep(plan, progress)?.mark.position ?? 0) + 1,
    stages: Math.max(1, plan.steps.length),
    objectives: log.tallies.standings(plan).map(({ goal, count }) => ({
      text: narrator.plain(goal.text),
      count,
      target: goal.target,
      optional: goal.optional ?? false,
    })),
    note: noteOf(log, plan, progress),
    moves: movesOf(progress),
  };
}

/** Makes the views of the log, at a cost that follows what changed. */
export class QuestViewer {
  private readonly agenda: Agenda<Plan>;
  private readonly listed = new Set<string>();
  private lastTracked: Plan | null = null;

  constructor(private readonly log: QuestLog) {
    this.agenda = new Agenda(log.rules.state, [...log.plans.values()]);
  }

  whole(): QuestView {
    const entries = [...this.log.plans.values()].flatMap(
      (plan) => entryOf(this.log, plan) ?? [],
    );
    return this.view(true, entries, []);
  }

  /** What differs from the last call, or null. */
  changes(): QuestView | null {
    const quests: QuestEntry[] = [];
    const removed: string[] = [];
    for (const watch of this.agenda.takeDue()) {
      const entry = watch.check((plan) => entryOf(this.log, plan));
      if (entry) {
        quests.push(entry);
        this.listed.add(entry.id);
      } else if (this.listed.delete(watch.subject.id)) {
        removed.push(watch.subject.id);
      }
    }
    const same =
      quests.length + removed.length === 0 &&
      this.lastTracked === this.log.tracked();
    this.lastTracked = this.log.tracked();
    return same ? null : this.view(false, quests, removed);
  }

  /** What the tracked quest asks for next. */
  objective(): string | null {
    const { log } = this;
    const plan = log.tracked();
    const all = plan ? log.tallies.standings(plan) : [];
    const next = all.find(
      (standing) => !isMet(standing) && !standing.goal.optional,
    );
    if (!next) {
      return null;
    }
    const objective = log.rules.narrator.plain(next.goal.text);
    const values = {
      objective,
      count: next.count,
      target: next.goal.target,
    };
    return values.target > 1
      ? log.messages.plain("objectiveProgress", values)
      : objective;
  }

  private view(
    whole: boolean,
    quests: QuestEntry[],
    removed: string[],
  ): QuestView {
    const { log } = this;
    const tracked = log.tracked()?.id ?? null;
    return {
      whole,
      quests,
      removed,
      tracked,
      accepted: log.acceptedCount(),
      limit: log.limit,
    };
  }
}
