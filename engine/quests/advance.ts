import type { QuestLog } from "./log.ts";
import { findStep, type Goal, type Plan, type Step } from "./plan.ts";
import { currentStep, isUnderWay } from "./progress.ts";
import { isMet, type Standing } from "./tallies.ts";

export function start(
  log: QuestLog,
  plan: Plan,
  message: "questStarted" | "questAccepted",
): void {
  const progress = log.progress(plan.id);
  const byStory = message === "questStarted";
  const stage = currentStep(plan, progress)?.mark ?? null;
  log.change(plan, { state: "active", stage, byStory });
  log.tallies.label(plan);
  log.announce(message, plan);
}

export function finish(log: QuestLog, plan: Plan): void {
  log.change(plan, { state: "done" });
  log.rules.run(plan.onComplete);
  log.announce("questComplete", plan);
}

/** Whether an objective has come true, or has gains to count. It reads no other. */
export function hasMoved(log: QuestLog, plan: Plan, goal: Goal): boolean {
  return goal.event === undefined
    ? log.tallies.isWanted(plan, goal) && log.rules.holds(goal.completion)
    : log.tallies.hasGains(plan, goal);
}

function isStageMet(log: QuestLog, plan: Plan): boolean {
  return log.stateOf(plan.id) === "active" && log.tallies.areRequiredMet(plan);
}

/** Whether the counts so far give `advance` anything to do. It changes nothing. */
export function canAdvance(log: QuestLog, plan: Plan): boolean {
  return (
    isUnderWay(log.progress(plan.id)) &&
    (log.tallies.hasNews(plan) || isStageMet(log, plan))
  );
}

function payOnce(log: QuestLog, plan: Plan, step: Step): void {
  const { paid } = log.progress(plan.id);
  if (!paid.some((mark) => findStep(plan, mark) === step)) {
    log.change(plan, { paid: [...paid, step.mark] });
    log.rules.run(step.reward);
  }
}

function announceStanding(log: QuestLog, standing: Standing): void {
  const { goal, count } = standing;
  const objective = log.rules.narrator.plain(goal.text);
  if (isMet(standing)) {
    log.messages.say("objectiveComplete", { objective }, "heading");
  } else {
    const values = { objective, count, target: goal.target };
    log.messages.say("objectiveProgress", values, "note");
  }
}

function leaveStage(log: QuestLog, plan: Plan, step: Step | undefined): void {
  const next = step && plan.steps[step.mark.position + 1];
  if (next) {
    log.reset(plan, next);
  } else if (step && plan.handIn) {
    log.change(plan, { state: "ready" });
    log.announce("questReady", plan);
    log.rules.narrator.quote(log.handInNote(plan), "note");
  } else {
    finish(log, plan);
  }
}

function announceNext(log: QuestLog, plan: Plan): void {
  for (const standing of log.tallies.standings(plan)) {
    const { goal } = standing;
    if (!isMet(standing) && !goal.optional) {
      log.messages.say(
        "objectiveNext",
        { objective: log.rules.narrator.plain(goal.text) },
        "note",
      );
    }
  }
}

/**
 * Announces what has been met, and moves through every stage that is finished.
 * `suspects` gives, each time, the objectives that may have moved.
 */
export function advance(
  log: QuestLog,
  plan: Plan,
  suspects: () => readonly Goal[],
): void {
  let newStage = false;
  for (;;) {
    for (const goal of suspects().filter((one) => hasMoved(log, plan, one))) {
      if (goal.event === undefined) {
        log.tallies.meet(plan, goal);
      } else {
        log.tallies.bank(plan, goal);
      }
    }
    if (!canAdvance(log, plan)) {
      break;
    }
    const step = currentStep(plan, log.progress(plan.id));
    const met = isStageMet(log, plan);
    const news = log.tallies.takeNews(plan);
    if (met && step) {
      payOnce(log, plan, step);
    }
    for (const standing of news) {
      announceStanding(log, standing);
    }
    // The reward may itself have failed or finished the quest.
    const progress = log.progress(plan.id);
    if (
      met &&
      progress.state === "active" &&
      currentStep(plan, progress) === step
    ) {
      leaveStage(log, plan, step);
      newStage = true;
    }
  }
  if (
    newStage &&
    !log.rules.narrator.isMute &&
    log.stateOf(plan.id) === "active"
  ) {
    announceNext(log, plan);
  }
}
