import type { Plan } from "../quests/plan.ts";
import type { QuestState } from "../quests/view.ts";
import { Agenda } from "../rules/agenda.ts";
import { player } from "../story/schema.ts";
import type { Core } from "./core.ts";
import { Features } from "./features.ts";

interface QuestReport {
  readonly state: QuestState;
  readonly tracked: boolean;
  readonly progress: Readonly<Record<string, number>>;
}

/** Where the game stands, as `play --json` prints it. */
export interface Report {
  readonly turn: number;
  readonly room: string;
  readonly inventory: readonly string[];
  readonly flags: readonly string[];
  /** The same object for as long as it is true. */
  readonly quests: Readonly<Record<string, QuestReport>>;
  readonly tutorialStep: number | null;
  readonly ending: string | null;
}

/** Makes reports, at a cost that follows what changed. */
export class Reporter {
  private readonly agenda: Agenda<Plan>;
  private readonly byQuest = new Map<string, QuestReport>();
  private quests: Report["quests"] = {};
  private tracked: Plan | null = null;

  constructor(private readonly core: Core) {
    this.agenda = new Agenda(core.rules.state, [...core.log.plans.values()]);
  }

  report(): Report {
    const { core } = this;
    const { rules, guide } = core;
    const world = core instanceof Features ? core.story.world : undefined;
    this.updateQuests();
    return {
      turn: rules.turn(),
      room: world?.room().id ?? "",
      inventory: world?.contents(player).map((thing) => thing.id) ?? [],
      flags: [...rules.flags.differences.keys()].sort(),
      quests: this.quests,
      tutorialStep: guide.view()?.step ?? null,
      ending: rules.endings.reached()?.id ?? null,
    };
  }

  private updateQuests(): void {
    const before = this.tracked;
    this.tracked = this.core.log.tracked();
    if (before === this.tracked && !this.agenda.hasDue()) {
      return;
    }
    for (const watch of this.agenda.takeDue()) {
      watch.check((plan) => this.note(plan));
    }
    for (const plan of [before, this.tracked]) {
      if (plan) {
        this.note(plan);
      }
    }
    this.quests = Object.fromEntries(this.byQuest);
  }

  private note(plan: Plan): void {
    const { rules, log } = this.core;
    const counts = log.tallies
      .standings(plan)
      .map(
        ({ goal, count }) =>
          [goal.id ?? rules.narrator.plain(goal.text), count] as const,
      );
    this.byQuest.set(plan.id, {
      state: log.progress(plan.id).state,
      tracked: plan === this.tracked,
      progress: Object.fromEntries(counts),
    });
  }
}
