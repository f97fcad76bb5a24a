import { findByName, type Goal, type Mark, type Plan } from "./plan.ts";
import { currentStep, type Progress } from "./progress.ts";

/** Where each objective of a quest's current stage keeps its count. */
export interface Slots {
  readonly byGoal: ReadonlyMap<Goal, number>;
  /** What `Progress.tallied` should say under today's pack, if it does not. */
  readonly renamed: (Mark | null)[] | undefined;
}

/**
 * Finds each objective's slot by id, then text, then position, or gives it a new
 * one. Counts never move, so undo can reach back past any number of edits.
 */
export function assignSlots(plan: Plan, progress: Progress): Slots {
  const { tallied } = progress;
  const goals = currentStep(plan, progress)?.goals ?? [];
  const owners = tallied.map((mark) => mark && findByName(goals, mark));
  const marks = tallied.map((): Mark | null => null);
  const byGoal = new Map<Goal, number>();
  for (const goal of goals) {
    const found = owners.includes(goal)
      ? owners.indexOf(goal)
      : tallied.findIndex(
          (mark, slot) =>
            !owners[slot] && mark?.position === goal.mark.position,
        );
    const slot = found < 0 ? marks.length : found;
    marks[slot] = goal.mark;
    byGoal.set(goal, slot);
  }
  const isSame = JSON.stringify(marks) === JSON.stringify(tallied);
  return { byGoal, renamed: isSame ? undefined : marks };
}
