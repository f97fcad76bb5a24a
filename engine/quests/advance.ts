import type { QuestLog } from "./log.ts";
import { findStep, type Plan, type Step } from "./plan.ts";
import {
  currentStep,
  isMet,
  isUnderWay,
  standings,
  type Standing,
} from "./progress.ts";

export function start(
  log: QuestLog,
  plan: Plan,
  message: "questStarted" | "questAccepted",
): void {
  const progress = log.progress(plan.id);
  const byStory = message === "questStarted";
  const stage = currentStep(plan, progress)?.mark ?? null;
  log.change(plan, { state: "active", stage, byStory });
  log.announce(message, plan);
}

export function finish(log: QuestLog, plan: Plan): void {
  log.change(plan, { state: "done" });
  log.rules.run(plan.onComplete);
  log.announce("questComplete", plan);
}

/** The current standings, with each watched objective that holds now counted as met. */
function observe(log: QuestLog, plan: Plan): Standing[] {
  return standings(plan, log.progress(plan.id)).map((standing) => {
    const { goal, tally } = standing;
    const newlyMet =
      !isMet(standing) &&
      goal.event === undefined &&
      log.rules.holds(goal.completion);
    return newlyMet
      ? { goal, tally: { ...tally, count: goal.target } }
      : standing;
  });
}

function isStageMet(
  log: QuestLog,
  plan: Plan,
  observed: readonly Standing[],
): boolean {
  return (
    log.progress(plan.id).state === "active" &&
    observed.every(
      (standing) => standing.goal.optional === true || isMet(standing),
    )
  );
}

function isNews({ tally }: Standing): boolean {
  return tally.count !== tally.announced;
}

/** Whether `advance` has anything to do. It changes nothing. */
export function canAdvance(log: QuestLog, plan: Plan): boolean {
  if (!isUnderWay(log.progress(plan.id))) {
    return false;
  }
  const observed = observe(log, plan);
  return observed.some(isNews) || isStageMet(log, plan, observed);
}

function payOnce(log: QuestLog, plan: Plan, step: Step): void {
  const { paid } = log.progress(plan.id);
  if (!paid.some((mark) => findStep(plan, mark) === step)) {
    log.change(plan, { paid: [...paid, step.mark] });
    log.rules.run(step.reward);
  }
}

function announceStanding(log: QuestLog, standing: Standing): void {
  const { goal, tally } = standing;
  const objective = log.rules.narrator.plain(goal.text);
  if (isMet(standing)) {
    log.messages.say("objectiveComplete", { objective }, "heading");
  } else {
    const values = { objective, count: tally.count, target: goal.target };
    log.messages.say("objectiveProgress", values, "note");
  }
}

function leaveStage(log: QuestLog, plan: Plan, step: Step | undefined): void {
  const next = step && plan.steps[step.mark.position + 1];
  if (next) {
    log.change(plan, { stage: next.mark, tallies: [] });
  } else if (step && plan.handIn) {
    log.change(plan, { state: "ready" });
    log.announce("questReady", plan);
    log.rules.narrator.quote(log.handInNote(plan), "note");
  } else {
    finish(log, plan);
  }
}

function announceNext(log: QuestLog, plan: Plan): void {
  for (const { goal } of observe(log, plan).filter(
    (standing) => !isMet(standing),
  )) {
    if (!goal.optional) {
      log.messages.say(
        "objectiveNext",
        { objective: log.rules.narrator.plain(goal.text) },
        "note",
      );
    }
  }
}

/** Announces what has been met, and moves through every stage that is finished. */
export function advance(log: QuestLog, plan: Plan): void {
  let newStage = false;
  while (canAdvance(log, plan)) {
    const step = currentStep(plan, log.progress(plan.id));
    const observed = observe(log, plan);
    const met = isStageMet(log, plan, observed);
    log.change(plan, {
      tallies: observed.map(({ tally }) => ({
        ...tally,
        announced: tally.count,
      })),
    });
    if (met && step) {
      payOnce(log, plan, step);
    }
    for (const standing of observed.filter(isNews)) {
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
  if (newStage && log.progress(plan.id).state === "active") {
    announceNext(log, plan);
  }
}
