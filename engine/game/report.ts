import type { QuestState } from "../quests/view.ts";
import { player } from "../story/schema.ts";
import type { Core } from "./core.ts";
import { Features } from "./features.ts";

/** Where the game stands, as `play --json` prints it. */
export interface Report {
  readonly turn: number;
  readonly room: string;
  readonly inventory: readonly string[];
  readonly flags: readonly string[];
  readonly quests: Readonly<
    Record<
      string,
      { state: QuestState; tracked: boolean; progress: Record<string, number> }
    >
  >;
  readonly tutorialStep: number | null;
  readonly ending: string | null;
}

export function reportOn(core: Core): Report {
  const { rules, log, guide } = core;
  const world = core instanceof Features ? core.story.world : undefined;
  const tracked = log.tracked();
  const quests = [...log.plans.values()].map((plan) => {
    const progress = log.progress(plan.id);
    const counts = log.tallies
      .standings(plan)
      .map(
        ({ goal, count }) =>
          [goal.id ?? rules.narrator.plain(goal.text), count] as const,
      );
    return [
      plan.id,
      {
        state: progress.state,
        tracked: plan === tracked,
        progress: Object.fromEntries(counts),
      },
    ] as const;
  });
  return {
    turn: rules.turn(),
    room: world?.room().id ?? "",
    inventory: world?.contents(player).map((thing) => thing.id) ?? [],
    flags: [...rules.flags.differences.keys()].sort(),
    quests: Object.fromEntries(quests),
    tutorialStep: guide.view()?.step ?? null,
    ending: rules.endings.reached()?.id ?? null,
  };
}
