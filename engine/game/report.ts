import { standings } from "../quests/progress.ts";
import { player } from "../story/schema.ts";
import type { Features } from "./features.ts";
import type { Report } from "./reply.ts";

export function reportOn({ rules, story, log, guide }: Features): Report {
  const tracked = log.tracked();
  const quests = [...log.plans.values()].map((plan) => {
    const progress = log.progress(plan.id);
    const counts = standings(plan, progress).map(
      ({ goal, tally }) =>
        [goal.id ?? rules.narrator.plain(goal.text), tally.count] as const,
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
    room: story.world.room().id,
    inventory: story.world.contents(player).map((thing) => thing.id),
    flags: [...rules.flags.differences.keys()].sort(),
    quests: Object.fromEntries(quests),
    tutorialStep: guide.view()?.step ?? null,
    ending: rules.endings.reached()?.id ?? null,
  };
}
