import type { Goal, Plan } from "../quests/plan.ts";
import {
  isMet,
  isUnderWay,
  standings,
  type Standing,
} from "../quests/progress.ts";
import { isSettlementEvent } from "../settlement/events.ts";
import type { Core } from "./core.ts";
import { asksOfSettlement } from "./trigger-modes.ts";

// What a script's `win scenario` takes as done, since it builds nothing.

function isOfSettlement({ event, completion }: Goal): boolean {
  return event === undefined
    ? asksOfSettlement(completion)
    : isSettlementEvent(event);
}

/** Only the settlement stands between it and being met: what it asks of the story holds. */
function isWaiting({ rules }: Core, standing: Standing): boolean {
  const { goal } = standing;
  const conditions = typeof goal.completion === "object" ? goal.completion : [];
  const others = conditions
    .flatMap((condition) => Object.entries(condition))
    .map(([name, argument]) => ({ [name]: argument }))
    .filter((condition) => !asksOfSettlement(condition));
  return isOfSettlement(goal) && !isMet(standing) && rules.holds(others);
}

/** The first quest under way with an objective that waits for the settlement. */
function waitingQuest(core: Core): Plan | undefined {
  const { log, rules } = core;
  return [...log.plans.values()].find(
    (plan) =>
      plan.steps.some(({ goals }) => goals.some(isOfSettlement)) &&
      rules.state.whether(() => {
        const progress = log.progress(plan.id);
        return (
          isUnderWay(progress) &&
          standings(plan, progress).some((one) => isWaiting(core, one))
        );
      }),
  );
}

/** Meets those of its present stage. Update the consequences afterwards. */
export function meetSettlementObjectives(core: Core, plan: Plan): void {
  const { log } = core;
  log.change(plan, {
    tallies: standings(plan, log.progress(plan.id)).map((standing) =>
      isWaiting(core, standing)
        ? { ...standing.tally, count: standing.goal.target }
        : standing.tally,
    ),
  });
}

/** The quest that `win scenario` advances next. Like a match, it stops once `winWhen` holds. */
export function questBeforeVictory(
  core: Core,
  { winWhen }: Core["pack"]["scenarios"][number],
): Plan | undefined {
  const isWon =
    !asksOfSettlement(winWhen) && core.rules.holds(winWhen ?? false);
  return isWon ? undefined : waitingQuest(core);
}
