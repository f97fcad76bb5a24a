import { player } from "../story/schema.ts";
import type { Core } from "./core.ts";
import { Features } from "./features.ts";
import type { Report } from "./reply.ts";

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
