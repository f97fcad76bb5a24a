import type { PackScenario } from "../../pack/schema.ts";
import type { Goal, Plan } from "../../quests/plan.ts";
import { isSettlementEvent } from "../../settlement/events.ts";
import type { Core } from "../core.ts";
import { asksOfSettlement } from "./trigger-modes.ts";

// What a script's `win scenario` takes as done, since it builds nothing.

function isOfSettlement({ event, completion }: Goal): boolean {
  return event === undefined
    ? asksOfSettlement(completion)
    : isSettlementEvent(event);
}

/** Only the settlement stands between it and being met: what it asks of the story holds. */
function isWaiting({ rules, log }: Core, plan: Plan, goal: Goal): boolean {
  const conditions = typeof goal.completion === "object" ? goal.completion : [];
  const others = conditions
    .flatMap((condition) => Object.entries(condition))
    .map(([name, argument]) => ({ [name]: argument }))
    .filter((condition) => !asksOfSettlement(condition));
  return (
    isOfSettlement(goal) &&
    log.tallies.isWanted(plan, goal) &&
    rules.holds(others)
  );
}

/** The first quest under way with an objective that waits for the settlement. */
function waitingQuest(core: Core): Plan | undefined {
  const { log, rules } = core;
  return [...log.plans.values()].find((plan) => {
    const goals = plan.steps
      .flatMap((step) => step.goals)
      .filter(isOfSettlement);
    return (
      goals.length > 0 &&
      rules.state.whether(() =>
        goals.some((goal) => isWaiting(core, plan, goal)),
      )
    );
  });
}

/** Meets those of its present stage. Update the consequences afterwards. */
export function meetSettlementObjectives(core: Core, plan: Plan): void {
  const { log } = core;
  for (const goal of log.goals(plan)) {
    if (isWaiting(core, plan, goal)) {
      log.tallies.meet(plan, goal);
    }
  }
}

/** The quest that `win scenario` advances next. Like a match, it stops once `winWhen` holds. */
export function questBeforeVictory(
  core: Core,
  { winWhen }: PackScenario,
): Plan | undefined {
  const isWon =
    !asksOfSettlement(winWhen) && core.rules.holds(winWhen ?? false);
  return isWon ? undefined : waitingQuest(core);
}
