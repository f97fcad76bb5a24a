import { Type, type Static } from "typebox";
import { Check } from "typebox/schema";
import {
  findByName,
  findStep,
  type Goal,
  type Plan,
  type Step,
} from "./plan.ts";
import { questStates } from "./view.ts";

const Mark = Type.Object({
  id: Type.Optional(Type.String()),
  text: Type.String(),
  position: Type.Integer({ minimum: 0 }),
});

const Tally = Type.Object({
  goal: Mark,
  count: Type.Integer({ minimum: 0 }),
  /** The count that the player was last told of. */
  announced: Type.Integer({ minimum: 0 }),
  /** The items whose taking has been counted. */
  sources: Type.Array(Type.String()),
});
export type Tally = Static<typeof Tally>;

/** Everything that is saved of one quest. */
const Progress = Type.Object({
  state: Type.Enum(questStates),
  offered: Type.Boolean(),
  /** Started by the story: it takes no place in the log, and cannot be abandoned. */
  byStory: Type.Boolean(),
  /** Null before the first start. */
  stage: Type.Union([Mark, Type.Null()]),
  tallies: Type.Array(Tally),
  /** The stages whose reward has been paid. Nothing but undo shortens this. */
  paid: Type.Array(Mark),
});
export type Progress = Readonly<Static<typeof Progress>>;

export const untouched: Progress = {
  state: "open",
  offered: false,
  byStory: false,
  stage: null,
  tallies: [],
  paid: [],
};

export const cleared: Partial<Progress> = { stage: null, tallies: [] };

export function isProgress(value: unknown): value is Progress {
  return Check(Progress, value);
}

export function isUntouched({
  state,
  offered,
  stage,
  paid,
}: Progress): boolean {
  return state === "open" && !offered && stage === null && paid.length === 0;
}

export function isUnderWay({ state }: Progress): boolean {
  return state === "active" || state === "ready";
}

export function takesPlace(progress: Progress): boolean {
  return isUnderWay(progress) && !progress.byStory;
}

/** Undefined only for a quest without stages. */
export function currentStep(plan: Plan, { stage }: Progress): Step | undefined {
  return stage ? findStep(plan, stage) : plan.steps[0];
}

export interface Standing {
  readonly goal: Goal;
  readonly tally: Tally;
}

/** Each objective of the current stage with its tally, also after the pack has been edited. */
export function standings(plan: Plan, progress: Progress): Standing[] {
  const goals = currentStep(plan, progress)?.goals ?? [];
  const owners = progress.tallies.map((tally) => findByName(goals, tally.goal));
  return goals.map((goal) => {
    const found =
      progress.tallies[owners.indexOf(goal)] ??
      progress.tallies.find(
        (tally, index) =>
          !owners[index] && tally.goal.position === goal.mark.position,
      );
    const { count = 0, announced = 0, sources = [] } = found ?? {};
    const tally = {
      goal: goal.mark,
      count: Math.min(count, goal.target),
      announced: Math.min(announced, goal.target),
      sources,
    };
    return { goal, tally };
  });
}

export function isMet({ goal, tally }: Standing): boolean {
  return tally.count >= goal.target;
}
